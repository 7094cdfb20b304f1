SHORT = ["--weights", "", "--imgsz", "64", "--epochs", "1", "--device", "cpu"]
