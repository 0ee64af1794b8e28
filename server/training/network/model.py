"""The embedding model with a low-rank adapter, and a head that names the need."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
RANK = 16
SCALE = 2.0
# PyTorch multiplies several times as fast in bfloat16 with AMX, and several times as slowly without.
COMPUTE = torch.bfloat16 if torch.cpu.get_capabilities().get("amx_bf16") else torch.float32


class Adapted(nn.Module):
    """A frozen linear layer, to whose weight `up @ down` is added."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        inputs, outputs = frozen.in_features, frozen.out_features
        self.down = nn.Parameter(torch.randn(RANK, inputs) / (3 * inputs) ** 0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, states: Tensor) -> Tensor:
        update = states @ self.down.T.to(COMPUTE) @ (SCALE * self.up.T).to(COMPUTE)
        adapted: Tensor = self.frozen(states) + update
        return adapted


class NeedModel(nn.Module):
    def __init__(self, needs: int) -> None:
        super().__init__()
        self.base = AutoModel.from_pretrained(
            BASE, revision=REVISION, dtype=COMPUTE, attn_implementation="eager"
        ).requires_grad_(False)
        self.base.config.use_cache = False
        self.adapted = {
            name: Adapted(layer)
            for name, layer in self.base.named_modules()
            if name.startswith("encoder.") and isinstance(layer, nn.Linear)
        }
        for name, layer in self.adapted.items():
            self.base.set_submodule(name, layer)
        self.head = nn.Linear(self.base.config.hidden_size, needs)

    def forward(self, ids: Tensor, is_token: Tensor, is_pooled: Tensor) -> Tensor:
        states = self.base(input_ids=ids, attention_mask=is_token).last_hidden_state.float()
        weights = is_pooled / is_pooled.sum(1, keepdim=True)
        scores: Tensor = self.head((states * weights.unsqueeze(2)).sum(1))
        return scores

    def trained_tensors(self) -> dict[str, Tensor]:
        """Under the names by which the server merges them into the base model."""
        tensors: dict[str, Tensor] = {"head.weight": self.head.weight, "head.bias": self.head.bias}
        for name, layer in self.adapted.items():
            tensors |= {f"{name}.down": layer.down, f"{name}.up": SCALE * layer.up}
        return {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
