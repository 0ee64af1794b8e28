"""Types a message as a hurried guest might."""

import random
import re
import unicodedata


def mistype(text: str, rng: random.Random) -> str:
    if rng.random() < 0.3:
        text = text.lower()
    elif rng.random() < 0.3:
        text = text[:1].upper() + text[1:]
    if rng.random() < 0.25:
        text = re.sub(r"[.,?!¿¡]", "", text).strip() or text
    if rng.random() < 0.15:
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    if len(text) > 20 and rng.random() < 0.15:
        at = rng.randrange(len(text))
        text = text[:at] + text[at + 1 :]
    return text
