"""Trains the adapter that finds the FAQs which may answer a message."""

import random
from collections.abc import Callable
from functools import partial

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize
from torch.nn.utils.rnn import pad_sequence

from descent import descend
from homes import Faq, Home, Question, vary
from model import DEVICE, EMBEDDER, Network
from phrases import Phrase, read_topics
from rows import passage_row
from typos import mistype

RATE = 1.6e-3
# Cosines are multiplied by this before a softmax.
SHARPNESS = 20
# "None of these" competes with the FAQs as if it had this cosine.
NONE = 0.45
UNANSWERED_WEIGHT = 0.5
TOPICS_A_STEP = 64

Embed = Callable[[list[tuple[str, str]]], Tensor]
# A home, and its cosines just before it was learned: the mistakes are those made at an unseen home.
Trial = tuple[Home, Tensor]


def passage_cosines(embed: Embed, faqs: list[Faq], questions: list[Question]) -> Tensor:
    """By question, FAQ and passage. The passages are the heading, and each sentence under it."""
    passages = [[("", it.question), *((it.question, text) for text in it.sentences)] for it in faqs]
    messages = [(it.previous, it.text) for it in questions]
    vectors = embed([*messages, *(passage for own in passages for passage in own)])
    cosines = vectors[len(messages) :] @ vectors[: len(messages)].T
    by_faq = cosines.split([len(own) for own in passages])
    return pad_sequence(list(by_faq), batch_first=True, padding_value=-1).permute(2, 0, 1)


def home_loss(home: Home, cosines: Tensor) -> Tensor:
    """Every other FAQ of the home is a negative, so the hardest are always among them."""
    scores = (SHARPNESS * cosines).logsumexp(2)
    scores = torch.cat([scores, torch.full_like(scores[:, :1], SHARPNESS * NONE)], 1)
    is_right = torch.zeros_like(scores, dtype=torch.bool)
    for at, question in enumerate(home.questions):
        is_right[at, question.right or -1] = True
    losses = scores.logsumexp(1) - scores.masked_fill(~is_right, -1e4).logsumexp(1)
    return (losses * torch.where(is_right[:, -1], UNANSWERED_WEIGHT, 1)).mean()


def topic_loss(embed: Embed, topics: list[list[Phrase]], rng: random.Random) -> Tensor:
    """Two phrases on one topic, in any languages, are nearer than those on others."""
    pairs = [rng.sample(phrases, 2) for phrases in rng.sample(topics, TOPICS_A_STEP)]
    vectors = embed([("", mistype(phrase.text, rng)) for pair in pairs for phrase in pair])
    scores = SHARPNESS * vectors[::2] @ vectors[1::2].T
    partners = torch.arange(TOPICS_A_STEP, device=DEVICE)
    return (cross_entropy(scores, partners) + cross_entropy(scores.T, partners)) / 2


def train_embedder(
    homes: list[Home], tokenizer: Tokenizer, rng: random.Random
) -> tuple[Network, list[Trial]]:
    """One pass over the homes, with a step on topics before every other one."""
    network = Network(EMBEDDER)
    trials: list[Trial] = []

    def embed(passages: list[tuple[str, str]]) -> Tensor:
        return normalize(network([passage_row(*it, tokenizer) for it in passages]))

    def try_home(home: Home) -> Tensor:
        questions = [vary(question, home, rng) for question in home.questions]
        cosines = passage_cosines(embed, home.faqs, questions)
        trials.append((home, cosines.detach().cpu()))
        return home_loss(home, cosines)

    by_topic: dict[str, list[Phrase]] = {}
    for phrase in read_topics():
        by_topic.setdefault(phrase.topic, []).append(phrase)
    topics = [phrases for topic, phrases in by_topic.items() if topic != "off-topic"]

    steps: list[Callable[[], Tensor]] = []
    for at, home in enumerate(rng.sample(homes, len(homes))):
        if at % 2 == 0:
            steps.append(partial(topic_loss, embed, topics, rng))
        steps.append(partial(try_home, home))
    descend(network, steps, lambda step: step(), RATE)
    return network, trials
