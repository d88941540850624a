"""Write the BERT peer of the speed benchmark to a folder, as model.onnx and vocab.txt.

    python benchmarks/export_bert.py FOLDER

It needs transformers, torch and onnx, in an environment of their own.
"""

import shutil
import sys
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from transformers import AutoModelForTokenClassification

BERT = "dslim/bert-base-NER"


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    model = AutoModelForTokenClassification.from_pretrained(BERT, attn_implementation="eager")
    torch.onnx.export(
        model.eval(),
        (torch.ones(1, 8, dtype=torch.long),),
        folder / "model.onnx",
        input_names=["input_ids"],
        output_names=["logits"],
        dynamic_axes={"input_ids": {1: "tokens"}, "logits": {1: "tokens"}},
        opset_version=17,
        dynamo=False,
    )
    shutil.copyfile(hf_hub_download(BERT, "vocab.txt"), folder / "vocab.txt")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
