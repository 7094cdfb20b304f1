# Crowd Activity (Wang et al.): 21 kinds of gathering, 8,785 pictures. For train.py --head.
# It is not downloaded: lay it out as the MAA authors do, with images/, split_0.json and text.json.
format: maa
path: crowd_activity  # looked for in datasets/, ../datasets/ and here, or in $YOLOTR_DATASETS
split: split_0.json
