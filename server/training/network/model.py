"""A pinned base model with a low-rank adapter, and perhaps a linear head."""

from dataclasses import dataclass

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from rows import Row


@dataclass(frozen=True)
class Base:
    name: str
    revision: str
    # This many of the lowest layers get no adapter, which spares the backward pass through them.
    frozen_layers: int = 0


# As in the server's model-files.ts.
EMBEDDER = Base(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
)
READER = Base(
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    "1427fd652930e4ba29e8149678df786c240d8825",
    frozen_layers=3,
)
RANK = 16
SCALE = 2.0
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# bfloat16 is several times as fast where the processor has it, and several times as slow elsewhere.
HAS_BFLOAT = any(torch.cpu.get_capabilities().get(name) for name in ("amx_bf16", "avx512_bf16"))
COMPUTE = torch.bfloat16 if HAS_BFLOAT else torch.float32
# Padding costs as much as text, so rows of like length run together, this many at once.
ROWS_AT_ONCE = 48


def load_tokenizer() -> Tokenizer:
    """Both models have the same vocabulary."""
    tokenizer = Tokenizer.from_pretrained(EMBEDDER.name, revision=EMBEDDER.revision)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


class Adapted(nn.Module):
    """A frozen linear layer, to whose weight `up @ down` is added."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        inputs, outputs = frozen.in_features, frozen.out_features
        self.down = nn.Parameter(torch.randn(RANK, inputs) / (3 * inputs) ** 0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, states: Tensor) -> Tensor:
        flat = states.flatten(0, 1)
        adapted: Tensor = self.frozen(flat)
        adapted.addmm_(flat @ self.down.T.to(COMPUTE), (SCALE * self.up.T).to(COMPUTE))
        return adapted.unflatten(0, states.shape[:2])


class Network(nn.Module):
    """Gives the mean state of each row's pooled tokens, or the head's scores for it."""

    def __init__(self, base: Base, scores: int = 0) -> None:
        super().__init__()
        self.base = AutoModel.from_pretrained(
            base.name, revision=base.revision, dtype=COMPUTE, attn_implementation="eager"
        ).requires_grad_(False)
        self.base.config.use_cache = False
        self.base.pooler = None
        self.adapted = {
            name: Adapted(layer)
            for at in range(base.frozen_layers, self.base.config.num_hidden_layers)
            for name, layer in self.base.encoder.layer[at].named_modules(
                prefix=f"encoder.layer.{at}"
            )
            if isinstance(layer, nn.Linear)
        }
        for name, layer in self.adapted.items():
            self.base.set_submodule(name, layer)
        self.head = nn.Linear(self.base.config.hidden_size, scores) if scores else nn.Identity()
        # Without dropout, which on a processor costs a third of the time.
        self.to(DEVICE).eval()

    def forward(self, rows: list[Row]) -> Tensor:
        order = torch.tensor([len(row.ids) for row in rows]).argsort(stable=True)
        pooled = [self.pool([rows[at] for at in part]) for part in order.split(ROWS_AT_ONCE)]
        outputs: Tensor = self.head(torch.cat(pooled)[order.argsort()])
        return outputs

    def pool(self, rows: list[Row]) -> Tensor:
        ids = pad_sequence([torch.tensor(row.ids) for row in rows], batch_first=True).to(DEVICE)
        places = torch.arange(ids.shape[1], device=DEVICE)
        bounds = [[[len(row.ids)], [row.start], [row.end]] for row in rows]
        lengths, starts, ends = torch.tensor(bounds, device=DEVICE).unbind(1)
        states = self.base(input_ids=ids, attention_mask=places < lengths).last_hidden_state
        weights = ((places >= starts) & (places < ends)) / (ends - starts)
        pooled: Tensor = (weights.unsqueeze(1) @ states.float()).squeeze(1)
        return pooled

    def trained_tensors(self) -> dict[str, Tensor]:
        """Under the names by which the server merges them into the base model."""
        tensors = {f"head.{name}": tensor for name, tensor in self.head.state_dict().items()}
        for name, layer in self.adapted.items():
            tensors |= {f"{name}.down": layer.down, f"{name}.up": SCALE * layer.up}
        return {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}

    def load_trained(self, tensors: dict[str, Tensor]) -> None:
        self.head.load_state_dict(
            {name: tensors[f"head.{name}"] for name in self.head.state_dict()}
        )
        with torch.no_grad():
            for name, layer in self.adapted.items():
                layer.down.copy_(tensors[f"{name}.down"])
                layer.up.copy_(tensors[f"{name}.up"] / SCALE)
