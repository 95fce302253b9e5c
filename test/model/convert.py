"""Downloads a Llama-shaped SmolLM2 model and writes it as an 8-bit GGUF file for llama.cpp.

Usage: convert.py REPOSITORY FOLDER OUTPUT
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
import numpy
from huggingface_hub import hf_hub_download
from safetensors import safe_open

repository, folder, output = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
for name in ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]:
    hf_hub_download(repository, name, local_dir=folder)
config = json.loads((folder / "config.json").read_text())
tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))

unfinished = output.with_suffix(".part")
writer = gguf.GGUFWriter(unfinished, "llama")
writer.add_name(repository)
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(config["num_attention_heads"])
writer.add_head_count_kv(config["num_key_value_heads"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
control = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types(
    [gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens]
)
writer.add_add_bos_token(False)
gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
with safe_open(folder / "model.safetensors", "numpy") as weights:
    for key in weights.keys():
        tensor = weights.get_tensor(key).astype(numpy.float32)
        # Transformers rotates the two halves of a head, and llama.cpp adjacent pairs.
        if heads := rotated.get(key.split(".")[-2]):
            halves = tensor.reshape(heads, 2, -1, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType["Q8_0" if tensor.ndim == 2 else "F32"]
        name = names.get_name(key, try_suffixes=[".weight"])
        writer.add_tensor(name, gguf.quantize(tensor, kind), raw_dtype=kind)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
unfinished.rename(output)
