"""Trains the adapter that reads a guest's need, and writes it to server/weights."""

import json
import random
import time
from pathlib import Path

import torch
from safetensors.torch import save as serialize
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from messages import NEEDS, Message, Variations, fingerprint, read_messages, read_phrases
from model import BASE, REVISION, NeedModel

SERVER = Path(__file__).parent.parent.parent
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
EPOCHS = 4
# Of the phrases by topic, a new sample of this size joins each epoch.
PHRASES = 4000
BATCH = 64
RATE = 2e-3
WARM_UP = 0.08
# As in the server's need-reader.ts.
PREVIOUS_TOKENS = 30
START, END = 0, 2

# The tokens, where the message itself begins among them, and its need.
Row = tuple[list[int], int, int]


def to_row(message: Message, tokenizer: Tokenizer) -> Row:
    previous, text = tokenizer.encode_batch(
        [message.previous, message.text], add_special_tokens=False
    )
    context = [START, *previous.ids[-PREVIOUS_TOKENS:], END]
    return [*context, *text.ids, END], len(context), NEEDS.index(message.need)


def in_batches(rows: list[Row], rng: random.Random) -> list[list[Row]]:
    """Rows of like length go together, since padding costs as much as text."""
    rows = sorted(rows, key=lambda row: len(row[0]) + 4 * rng.random())
    batches = [rows[at : at + BATCH] for at in range(0, len(rows), BATCH)]
    return rng.sample(batches, len(batches))


def scores_of(model: NeedModel, rows: list[Row]) -> Tensor:
    ids = pad_sequence([torch.tensor(ids) for ids, _, _ in rows], batch_first=True)
    places = torch.arange(ids.shape[1])
    is_token = places < torch.tensor([[len(ids)] for ids, _, _ in rows])
    is_pooled = is_token & (places >= torch.tensor([[start] for _, start, _ in rows]))
    scores: Tensor = model(*(tensor.to(DEVICE) for tensor in (ids, is_token, is_pooled)))
    return scores


def train(model: NeedModel, messages: list[Message], tokenizer: Tokenizer) -> None:
    rng = random.Random(1)
    variations = Variations(messages, rng)
    phrases = read_phrases()
    steps = EPOCHS * -(-(len(messages) + PHRASES) // BATCH)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, lr=RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    for epoch in range(1, EPOCHS + 1):
        started, right = time.monotonic(), 0
        lessons = [*messages, *rng.sample(phrases, PHRASES)]
        rows = [to_row(variations.vary(message), tokenizer) for message in lessons]
        for batch in in_batches(rows, rng):
            needs = torch.tensor([need for _, _, need in batch], device=DEVICE)
            scores = scores_of(model, batch)
            loss = torch.nn.functional.cross_entropy(scores, needs, label_smoothing=0.03)
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            right += int((scores.argmax(1) == needs).sum())
        seconds = time.monotonic() - started
        print(f"Epoch {epoch}: {right / len(rows):.3f} right, {seconds:.0f} s", flush=True)


def save(model: NeedModel, samples: list[Message], tokenizer: Tokenizer) -> None:
    """Beside the weights go some of their scores, which a test expects of the server's graph."""
    (SERVER / "weights" / "needs.safetensors").write_bytes(serialize(model.trained_tensors()))
    with torch.no_grad():
        scores = scores_of(model, [to_row(sample, tokenizer) for sample in samples])
    record = {
        "fingerprint": fingerprint(),
        "needs": NEEDS,
        "samples": [
            {"previous": sample.previous, "text": sample.text, "scores": [round(s, 2) for s in row]}
            for sample, row in zip(samples, scores.tolist(), strict=True)
        ],
    }
    (SERVER / "test" / "trained-needs.json").write_text(json.dumps(record, ensure_ascii=False))


def main() -> None:
    torch.manual_seed(1)
    tokenizer = Tokenizer.from_pretrained(BASE, revision=REVISION)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    messages = read_messages()
    # Without dropout, which on a processor costs a third of the time.
    model = NeedModel(len(NEEDS)).to(DEVICE).eval()
    train(model, messages, tokenizer)
    save(model, random.Random(2).sample(messages, 16), tokenizer)


if __name__ == "__main__":
    main()
