"""Trains the adapters for `needs`, for `search` or for both, and writes them to server/weights."""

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
PARTS = {"needs", "search"}
SAMPLES = 8


def weights_file(name: str) -> Path:
    return SERVER / "weights" / f"{name}.safetensors"


def load(name: str) -> Network:
    tensors = load_file(weights_file(name))
    base: Base = READER if name == "reader" else EMBEDDER
    network = Network(base, scores=len(tensors.get("head.bias", [])))
    network.load_trained(tensors)
    return network


def save(name: str, network: Network, tokenizer: Tokenizer) -> None:
    halved = {key: tensor.bfloat16() for key, tensor in network.trained_tensors().items()}
    save_file(halved, weights_file(name))
    record(name, tokenizer)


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
        inputs.append(
            {"context": context, "text": question.text} | ({"faq": faq} if is_pair else {})
        )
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


def seeded() -> random.Random:
    torch.manual_seed(1)
    return random.Random(1)


def main() -> None:
    parts = set(sys.argv[1:]) or PARTS
    if not parts <= PARTS:
        sys.exit("Name `needs`, `search` or neither.")
    tokenizer = load_tokenizer()
    if "needs" in parts:
        save("needs", train_needs(tokenizer, seeded()), tokenizer)
    if "search" in parts:
        embedder, trials = train_embedder(homes.read_homes(), tokenizer, seeded())
        save("embedder", embedder, tokenizer)
        save("reader", train_reader(trials, tokenizer, seeded()), tokenizer)


if __name__ == "__main__":
    main()
