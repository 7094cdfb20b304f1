# Stanford Cars (Krause, Stark, Deng and Fei-Fei, 2013), for research use. Class names come from its own files.
format: stanford_cars
path: stanford_cars  # looked for in datasets/, ../datasets/ and here, or in $YOLOTR_DATASETS
url: https://github.com/jhpohovey/StanfordCars-Dataset/archive/1da0868d920b30af54cd5b4417a57ccfb8dc1cbd.zip  # 1.9 GB
val_fraction: 0.1  # of the official training split; the official test split is kept for --task test
val_seed: 0
