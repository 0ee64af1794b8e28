"""Trains the adapters that are named, or all three, and writes them to server/weights."""

import hashlib
import json
import random
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

import homes
import messages
import phrases
from model import EMBEDDER, READER, Base, Network, load_tokenizer
from rows import pair_row, passage_row
from train_embedder import train_embedder
from train_needs import train_needs
from train_reader import train_reader

SERVER = Path(__file__).parent.parent.parent
DATA = {"needs": messages.FILES, "embedder": homes.FILES + phrases.FILES, "reader": homes.FILES}
SAMPLES = 8


def weights_file(name: str) -> Path:
    return SERVER / "weights" / f"{name}.safetensors"


def load(name: str) -> Network:
    tensors = load_file(weights_file(name))
    base: Base = READER if name == "reader" else EMBEDDER
    network = Network(base, scores=len(tensors.get("head.bias", [])))
    network.load_trained(tensors)
    return network


def train(name: str, tokenizer: Tokenizer) -> None:
    torch.manual_seed(1)
    rng = random.Random(1)
    if name == "needs":
        network = train_needs(tokenizer, rng)
    elif name == "embedder":
        network = train_embedder(homes.read_homes(), tokenizer, rng)
    else:
        network = train_reader(homes.read_homes(), load("embedder"), tokenizer, rng)
    halved = {key: tensor.bfloat16() for key, tensor in network.trained_tensors().items()}
    save_file(halved, weights_file(name))


def record(name: str, tokenizer: Tokenizer) -> None:
    """Stores what the tests expect: the data's fingerprint, and some outputs of the server's graph."""
    rng = random.Random(2)
    inputs, rows = [], []
    for home in rng.sample(homes.read_homes(), SAMPLES):
        question = rng.choice([it for it in home.questions if it.right])
        context = rng.choice(["", rng.choice(home.questions).text])
        about = home.faqs[rng.choice([question.right[0], 0])]
        faq = f"{about.question} | {' '.join(about.sentences)}"
        is_pair = name == "reader"
        inputs.append({"context": context, "text": question.text} | ({"faq": faq} if is_pair else {}))
        rows.append(
            pair_row(context, question.text, faq, tokenizer)
            if is_pair
            else passage_row(context, question.text, tokenizer)
        )
    with torch.no_grad():
        outputs = [[round(value, 2) for value in row] for row in load(name)(rows).tolist()]
    fingerprint = hashlib.sha256(b"".join(file.read_bytes() for file in DATA[name])).hexdigest()
    stored = {"fingerprint": fingerprint, "inputs": inputs, "outputs": outputs}
    labels = {"labels": messages.NEEDS} if name == "needs" else {}
    file = SERVER / "test" / "trained" / f"{name}.json"
    file.write_text(json.dumps(stored | labels, ensure_ascii=False))


def main() -> None:
    names = sys.argv[1:] or list(DATA)
    if not set(names) <= set(DATA):
        sys.exit(f"Name some of: {', '.join(DATA)}")
    tokenizer = load_tokenizer()
    for name in names:
        print(f"Training the {name} adapter", flush=True)
        train(name, tokenizer)
        record(name, tokenizer)


if __name__ == "__main__":
    main()
