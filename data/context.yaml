# Con-Text (Karaoglu et al.): 28 kinds of shop front, 24,255 pictures. For train.py --head.
# It is not downloaded: lay it out as the MAA authors do, with images/, split_0.json and text.json.
format: maa
path: context  # looked for in datasets/, ../datasets/ and here, or in $YOLOTR_DATASETS
split: split_0.json
