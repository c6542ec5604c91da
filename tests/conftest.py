"""Tiny solvers that need no network. Fixtures import torch themselves, so that tests of plain text start quickly."""

import os
import random

import pytest

os.environ["HF_HUB_OFFLINE"] = "1"

STORIES = [
    ("{name} had {a} {things} and gave {b} away. How many {things} are left?", "{a} - {b}"),
    ("{name} has {a} {things} and finds {b} more. How many {things} are there now?", "{a} + {b}"),
    ("There are {a} boxes with {b} {things} in each. How many {things} are in all the boxes?", "{a} * {b}"),
    ("{name} cuts {a} meters of rope into {b} equal parts. How long is each part?", "{a} / {b}"),
    ("{name} buys {a} bags of {b} {things} and then loses {c}. How many {things} remain?", "{a} * {b} - {c}"),
]
SIZES = {"hidden_size": 16, "embedding_size": 8, "max_quantities": 6, "max_nodes": 7, "constants": ["1", "100"]}


@pytest.fixture(scope="session")
def story_rows():
    """`story_rows(count, seed)`: rows of `question` and `equation`, the stories in turn."""

    def make(count, seed=0):
        rng, rows = random.Random(seed), []
        for index in range(count):
            words = {"name": rng.choice(["Mia", "Leo", "Ana"]), "things": rng.choice(["pens", "cards", "stickers"])}
            words |= {"a": rng.randint(20, 99), "b": rng.randint(2, 9), "c": rng.randint(10, 19)}
            question, equation = (part.format(**words) for part in STORIES[index % len(STORIES)])
            rows.append({"question": question, "equation": equation})
        return rows

    return make


@pytest.fixture(scope="session")
def tiny_encoders(tmp_path_factory, story_rows):
    """Folders of an untrained `bert` (WordPiece) and `roberta` (byte-level BPE), each with its own tokenizer."""
    import re

    import torch
    from transformers import AutoModel, BertConfig, BertTokenizer, RobertaConfig, RobertaTokenizer

    questions = [row["question"] for row in story_rows(60)]
    words = sorted(set(re.findall(r"[a-z]+|\S", " ".join([*questions, "[ ] twice half dozen"]).lower())))
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    wordpiece = BertTokenizer(vocab={word: index for index, word in enumerate(vocabulary)})
    specials = {token: index for index, token in enumerate(["<s>", "<pad>", "</s>", "<unk>", "<mask>"])}
    bpe = RobertaTokenizer(vocab=specials, merges=[]).train_new_from_iterator(questions, 400, show_progress=False)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    # The stock scale, 0.02, is so small at this width that attention would hardly matter.
    sizes |= {"initializer_range": 0.3, "hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    folders = {}
    for kind, tokenizer, config in [("bert", wordpiece, BertConfig), ("roberta", bpe, RobertaConfig)]:
        torch.manual_seed(0)
        folders[kind] = str(tmp_path_factory.mktemp(kind))
        AutoModel.from_config(config(vocab_size=len(tokenizer), **sizes)).save_pretrained(folders[kind])
        tokenizer.save_pretrained(folders[kind])
    return folders


@pytest.fixture(scope="session")
def tiny_solver(tiny_encoders):
    """`tiny_solver("gru" | "bert" | "roberta", seed, **config)`: an untrained model and its processor."""
    import torch
    from transformers import AutoTokenizer

    from chalkwork import MathBertForMWP, MathBertForMWPConfig, MWPProcessor
    from chalkwork.tokenization.processing_mwp import FEATURE_COUNT

    tokenizers = {kind: AutoTokenizer.from_pretrained(folder) for kind, folder in tiny_encoders.items()}

    def make(encoder="gru", seed=0, **config):
        torch.manual_seed(seed)
        tokenizer, config = (
            tokenizers.get(encoder, tokenizers["bert"]),
            SIZES | {"feature_count": FEATURE_COUNT} | config,
        )
        if encoder == "gru":
            model = MathBertForMWP(MathBertForMWPConfig(vocab_size=len(tokenizer), **{"gru_layers": 1} | config))
        else:
            model = MathBertForMWP.from_encoder(tiny_encoders[encoder], **config)
        shared = {
            name: getattr(model.config, name) for name in ("operators", "constants", "max_quantities", "max_nodes")
        }
        return model.eval(), MWPProcessor(tokenizer, language="en", **shared)

    return make


@pytest.fixture(scope="session")
def trained_solver(tmp_path_factory, tiny_solver, story_rows):
    """The folder of a tiny BERT solver that has learned `STORIES`."""
    import torch

    model, processor = tiny_solver("bert", role_weight=0.5)
    rows = story_rows(15)
    batch = processor([row["question"] for row in rows], [row["equation"] for row in rows], return_tensors="pt")
    optimizer = torch.optim.Adam(model.train().parameters(), lr=0.01, betas=(0.9, 0.95), fused=True)
    for _ in range(1_000):
        loss = model(**batch).loss
        if loss < 0.01:
            break
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
    folder = str(tmp_path_factory.mktemp("solver"))
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    return folder


SENTENCES = {
    "Introduction": "Our town has changed and {thing} are on every mind.",
    "Thesis": "I believe that we need more {thing} here.",
    "Main Idea": "One reason is that {thing} help {who}.",
    "Evidence": "For example {who} used {thing} all last summer.",
    "Conclusion": "In conclusion let us build {thing} now.",
}


@pytest.fixture(scope="session")
def essay_rows():
    """`essay_rows(count, seed)`: Bad, Medium and Great essays in turn. The better have more parts."""

    def make(count, seed=0):
        rng, rows = random.Random(seed), []
        for index in range(count):
            rank = index % 3
            body = [["Main Idea", *["Evidence"] * rng.randint(1, 3)] for _ in range(1 + rank)]
            labels = [["Introduction", "Thesis"], *body, *[["Conclusion"]] * (rank > 0)]
            words = [["parks", "pools", "buses", "shops"], ["pupils", "parents", "visitors", "nurses"]]
            paragraphs = [
                [SENTENCES[label].format(thing=rng.choice(words[0]), who=rng.choice(words[1])) for label in paragraph]
                for paragraph in labels
            ]
            rows.append(
                {"paragraphs": paragraphs, "sentence_labels": labels, "grade": ["Bad", "Medium", "Great"][rank]}
            )
        return rows

    return make


@pytest.fixture(scope="session")
def tiny_grader(tiny_encoders, essay_rows):
    """`tiny_grader("lstm" | "bert" | "roberta", **config)`: an untrained model and its processor."""
    import torch
    from transformers import AutoTokenizer

    from chalkwork import EssayOrganizationConfig, EssayOrganizationModel, EssayProcessor
    from chalkwork.tokenization.essay.features import FEATURE_COUNT
    from chalkwork.tokenization.words import word_tokenizer

    texts = [sentence for row in essay_rows(9) for paragraph in row["paragraphs"] for sentence in paragraph]

    def make(encoder="lstm", **config):
        torch.manual_seed(0)
        is_lstm = encoder == "lstm"
        words = word_tokenizer([*texts, "mia pens cards"], "en", 1)
        processor = EssayProcessor(
            words if is_lstm else AutoTokenizer.from_pretrained(tiny_encoders[encoder]), language="en"
        )
        config = {"hidden_size": 16, "embedding_size": 8, "filters": [8, 4], "feature_count": FEATURE_COUNT} | config
        config |= {name: getattr(processor, name) for name in ("sentence_functions", "paragraph_functions")}
        if is_lstm:
            return EssayOrganizationModel(EssayOrganizationConfig(vocab_size=len(words), **config)).eval(), processor
        ends = processor.tokenizer("")["input_ids"]
        return EssayOrganizationModel.from_encoder(
            tiny_encoders[encoder], sentence_ends=ends, **config
        ).eval(), processor

    return make


@pytest.fixture(scope="session")
def trained_grader(tmp_path_factory, tiny_grader, essay_rows):
    """The folder of a tiny grader that has learned `essay_rows`."""
    import torch

    model, processor = tiny_grader()
    batch = processor.pad([processor(*row.values()) for row in essay_rows(18)])
    optimizer = torch.optim.Adam(model.train().parameters(), lr=0.02, fused=True)
    for _ in range(300):
        loss = model(**batch).loss
        if loss < 0.03:
            break
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    folder = str(tmp_path_factory.mktemp("grader"))
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    return folder
