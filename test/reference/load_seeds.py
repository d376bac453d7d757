"""Reads a JSON list of seed texts, and prints what the reference's loader makes of each."""

import json
import sys

import yaml
from ouroboros.core.seed import Seed


def load(text):
    try:
        seed = Seed.from_dict(yaml.safe_load(text)).to_dict()
    except Exception as error:
        return {"error": str(error)}
    return {"seed": seed, "saved": yaml.safe_dump(seed, sort_keys=False)}


json.dump([load(text) for text in json.load(sys.stdin)], sys.stdout)
