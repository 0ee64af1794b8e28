"""Trains the adapter that reads a message beside one FAQ, and says whether that answers it."""

import random

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from descent import descend
from homes import Faq, Home, vary
from model import DEVICE, READER, Network
from rows import Row, in_batches, pair_row
from train_embedder import SHARPNESS, Embed, embedding_with, passage_cosines

EPOCHS = 2
BATCH = 48
RATE = 1.5e-3
# Some labels are wrong, so none is taken as certain.
SMOOTHING = 0.02
# As in the server's checking.ts.
EXCERPT_CHARACTERS = 320
# Negatives are drawn by the embedder's scores, flattened by this much so that they vary.
TEMPERATURE = 1.5
# The base model's scores run from about -10 to 10, and it is too sure of them.
HEAD_SCALE = 0.3

# A pair, and whether its FAQ answers its message.
Example = tuple[Row, bool]


def excerpt(faq: Faq, cosines: list[float]) -> str:
    """The heading, and as many of the sentences nearest the message as fit, in their order."""
    kept, room = [], EXCERPT_CHARACTERS
    for at in sorted(range(len(faq.sentences)), key=lambda at: -cosines[at]):
        room -= len(faq.sentences[at])
        if room >= 0 or not kept:
            kept.append(at)
    return f"{faq.question} | {' '.join(faq.sentences[at] for at in sorted(kept))}"


def mine(home: Home, embed: Embed, tokenizer: Tokenizer, rng: random.Random) -> list[list[Example]]:
    """For each epoch and message: an FAQ that answers it, and one that only seems to."""
    with torch.no_grad():
        cosines = passage_cosines(embed, home.faqs, home.questions)
    epochs: list[list[Example]] = [[] for _ in range(EPOCHS)]
    for question, own in zip(home.questions, cosines, strict=True):
        odds = ((SHARPNESS * own).logsumexp(1) / TEMPERATURE).exp()
        odds[question.right] = 0
        for examples in epochs:
            right = rng.sample(question.right, min(1, len(question.right)))
            wrong = rng.choices(range(len(odds)), odds.tolist()) if odds.any() else []
            varied = vary(question, home, rng)
            for at in (*right, *wrong):
                faq = excerpt(home.faqs[at], own[at, 1:].tolist())
                row = pair_row(varied.previous, varied.text, faq, tokenizer)
                examples.append((row, at in right))
    return epochs


def untrained_reader() -> Network:
    """Its head starts as the base model's two layers, without the tanh between them."""
    network = Network(READER, scores=1)
    base = load_file(hf_hub_download(READER.name, "model.safetensors", revision=READER.revision))
    weight = HEAD_SCALE * base["classifier.out_proj.weight"] @ base["classifier.dense.weight"]
    network.head.load_state_dict({"weight": weight, "bias": torch.zeros(1)})
    return network


def train_reader(
    homes: list[Home], embedder: Network, tokenizer: Tokenizer, rng: random.Random
) -> Network:
    mined = [mine(home, embedding_with(embedder, tokenizer), tokenizer, rng) for home in homes]
    batches = [
        batch
        for epoch in zip(*mined, strict=True)
        for batch in in_batches([it for examples in epoch for it in examples], BATCH, rng)
    ]
    network = untrained_reader()

    def loss_of(batch: list[Example]) -> Tensor:
        targets = [1 - SMOOTHING if is_right else SMOOTHING for _, is_right in batch]
        scores = network([row for row, _ in batch]).squeeze(1)
        return binary_cross_entropy_with_logits(scores, torch.tensor(targets, device=DEVICE))

    descend(network, batches, loss_of, RATE)
    return network
