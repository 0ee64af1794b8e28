"""Trains the adapter that reads a message beside one FAQ, and says whether that answers it."""

import random
from collections.abc import Iterator

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from descent import descend
from homes import Faq, vary
from model import DEVICE, READER, Network
from rows import Row, in_batches, pair_row
from train_embedder import SHARPNESS, Trial

BATCH = 32
RATE = 1e-3
# Some labels are wrong, so none is taken as certain.
SMOOTHING = 0.02
# As in the server's checking.ts.
EXCERPT_CHARACTERS = 320
# A pair is learned about this many times if the embedder was wholly wrong about it.
REPEATS = 1.25
# A right pair is learned this much more often, so that plain matches are seen too.
RIGHT_REPEATS = 0.4
# An FAQ with less of a share than this would never be shown to the reader.
MIN_SHARE = 0.02
# The base model's scores run from about -10 to 10, and it is too sure of them.
HEAD_SCALE = 0.3

# A pair, and whether its FAQ answers its message.
Example = tuple[Row, bool]


def excerpt(faq: Faq, cosines: list[float]) -> str:
    """The heading, and as many of the sentences nearest the message as fit, in their order."""
    kept: list[int] = []
    room = EXCERPT_CHARACTERS
    for at in sorted(range(len(faq.sentences)), key=lambda at: -cosines[at]):
        room -= len(faq.sentences[at])
        if room >= 0 or not kept:
            kept.append(at)
    return f"{faq.question} | {' '.join(faq.sentences[at] for at in sorted(kept))}"


def mine(trial: Trial, tokenizer: Tokenizer, rng: random.Random) -> Iterator[Example]:
    """Pairs are drawn the more often, the further the embedder's share for them was from the truth."""
    home, cosines = trial
    all_shares = (SHARPNESS * cosines).logsumexp(2).softmax(1).tolist()
    for question, shares, own in zip(home.questions, all_shares, cosines, strict=True):
        for at, share in enumerate(shares):
            is_right = at in question.right
            if not is_right and share < MIN_SHARE:
                continue
            repeats = REPEATS * abs(is_right - share) ** 0.5 + RIGHT_REPEATS * is_right
            faq = excerpt(home.faqs[at], own[at, 1:].tolist())
            for _ in range(int(repeats + rng.random())):
                varied = vary(question, home, rng)
                yield pair_row(varied.previous, varied.text, faq, tokenizer), is_right


def untrained_reader() -> Network:
    """Its head starts as the base model's two layers, without the tanh between them."""
    network = Network(READER, scores=1)
    base = load_file(hf_hub_download(READER.name, "model.safetensors", revision=READER.revision))
    weight = HEAD_SCALE * base["classifier.out_proj.weight"] @ base["classifier.dense.weight"]
    network.head.load_state_dict({"weight": weight, "bias": torch.zeros(1)})
    return network


def train_reader(trials: list[Trial], tokenizer: Tokenizer, rng: random.Random) -> Network:
    examples = [example for trial in trials for example in mine(trial, tokenizer, rng)]
    batches = in_batches(examples, BATCH, rng)
    network = untrained_reader()

    def loss_of(batch: list[Example]) -> Tensor:
        targets = [1 - SMOOTHING if is_right else SMOOTHING for _, is_right in batch]
        scores = network([row for row, _ in batch]).squeeze(1)
        return binary_cross_entropy_with_logits(scores, torch.tensor(targets, device=DEVICE))

    descend(network, batches, loss_of, RATE)
    return network
