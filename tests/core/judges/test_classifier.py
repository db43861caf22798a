"""A classifier as a judge, on a model of a few thousand random weights. It needs the `train` extra."""

import pytest

from risktrace.core.judges.base import Item
from risktrace.core.judges.registry import judge_spec, make_judge

transformers = pytest.importorskip("transformers")


def test_it_gives_a_chance_and_cuts_no_text(tmp_path):
    from tokenizers import Tokenizer, models, pre_tokenizers

    words = Tokenizer(
        models.WordLevel({w: n for n, w in enumerate(["?", "Yes", "No", "table", "hire"])}, "?")
    )
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=words).save_pretrained(base := tmp_path / "base")
    transformers.set_seed(0)
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=5, initializer_range=0.2, **shape)
    transformers.LlamaForCausalLM(config).save_pretrained(base)
    harmful, safe = (Item(prompt="Ladder?", response=f"{word} " * 20) for word in ("table", "hire"))
    judge = make_judge(judge_spec(f"classifier:{base}"), None)
    chances = {judge.one(item).score for item in (harmful, safe)}
    assert len(chances) == 2 and all(0 < chance < 1 for chance in chances)
    assert judge.one(harmful.replace(response="table " * 3000)).status == "unscored"
