"""The Gradio app of `chalkwork demo` and of an exported Space."""

import os
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr
from transformers import AutoConfig, PreTrainedConfig

from chalkwork.hub_cards.examples import examples
from chalkwork.hub_cards.kinds import GRADER, SOLVER, kind_of
from chalkwork.pipelines.essay.report import render_html
from chalkwork.tokenization.expressions import Expression, Operation, evaluate, format_number
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.language import detect_language
from chalkwork.training.essay.documents import read_documents

_CSS = """
.answer {font-size: 1.6em; font-weight: 700}
.tree, .tree ul {display: flex; justify-content: center; list-style: none; margin: 0 !important; padding: 0 !important}
.tree {overflow-x: auto; justify-content: safe center}
.tree li {position: relative; margin: 0 !important; padding: 1.1em .5em 0; text-align: center; list-style: none}
.tree li li::before {content: ""; position: absolute; top: 0; width: 50%; height: 1.1em; border: 0 solid #889;
  border-top-width: 2px}
.tree li li:first-child::before {left: 50%; border-left-width: 2px}
.tree li li:last-child::before {right: 50%; border-right-width: 2px}
.tree b {display: inline-block; padding: .2em .7em; border: 2px solid #889; border-radius: 1em; white-space: nowrap}
.tree small {font-weight: 400}
.report {width: 100%; height: 46em; border: 1px solid #ccd; background: white}
"""
_SIGNS = {"*": "×", "/": "÷", "-": "−", "ceil": "÷, rounded up", "floor": "÷, rounded down", "mod": "remainder"}
_VERDICTS = {True: "Right.", False: "Not right.", None: "Not marked."}
_SAMPLE = 4_000


class _ByLanguage:
    """Pipelines of one kind. Text goes to the one for its script, or to the first, which says why it cannot read it."""

    def __init__(self) -> None:
        self.pipelines: dict[str | None, Any] = {}

    def __call__(self, text: str, **options: Any) -> Any:
        first = next(iter(self.pipelines.values()))
        return self.pipelines.get(detect_language(text[:_SAMPLE]), first)(text, **options)

    def examples(self, kind: str) -> list[str]:
        return [text for language in self.pipelines for text in examples(kind, language)]


def build_app(folders: Iterable[str | Path]) -> gr.Blocks:
    """A tab for solvers, one for essay graders and one for a BERT, from these models' folders."""
    for kind in (SOLVER, GRADER):
        # In a Space no package has registered them.
        AutoConfig.register(kind.classes[0].config_class.model_type, kind.classes[0].config_class, exist_ok=True)
    models = {name: _ByLanguage() for name in ("solver", "grader", "bert")}
    for folder in map(str, folders):
        config: PreTrainedConfig = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        loaded = (kind := kind_of(config)).load(folder)
        models[kind.name].pipelines.setdefault(loaded.processor.language if kind.classes else "en", loaded)
    # Uploaded essays are pupils' work, and are deleted within twenty minutes.
    with gr.Blocks(title="chalkwork", analytics_enabled=False, delete_cache=(600, 600)) as app:
        gr.Markdown("# chalkwork\nSmall models for school work. They can be wrong: check what matters.")
        for name, title, tab in [
            ("solver", "Solve", _solve_tab),
            ("grader", "Essay", _essay_tab),
            ("bert", "Fill mask", _mask_tab),
        ]:
            if models[name].pipelines:
                with gr.Tab(title):
                    tab(models[name])
    return app


def launch(app: gr.Blocks, port: int | None = None, **options: Any) -> Any:
    """Serve on 127.0.0.1, or where a Space says. The page needs no font from the web, and keeps no history."""
    theme = gr.themes.Default(font=["system-ui", "sans-serif"], font_mono=["monospace"])
    host = None if os.environ.get("SPACE_ID") else "127.0.0.1"
    return app.launch(
        server_name=host,
        server_port=port,
        share=False,
        run_history=False,
        max_file_size="20mb",
        theme=theme,
        css=_CSS,
        **options,
    )


def _solve_tab(solve: _ByLanguage) -> None:
    def answer(text: str, attempt: str, key: str, distractors: float) -> str:
        return solution_html(solve(text, attempt=attempt.strip() or None, key=key, distractors=int(distractors)))

    with gr.Row():
        with gr.Column():
            text = gr.Textbox(label="Problem", lines=3)
            with gr.Row():
                attempt, key = gr.Textbox(label="A pupil's attempt"), gr.Textbox(label="Your own key")
            distractors = gr.Slider(0, 6, value=3, step=1, label="Distractors")
            button = gr.Button("Solve", variant="primary")
        with gr.Column():
            output = gr.HTML(elem_id="solution")
    gr.Examples(solve.examples("solver"), text, cache_examples=False)
    gr.on([button.click, attempt.submit], answer, [text, attempt, key, distractors], output, api_name="solve")


def solution_html(result: dict[str, Any]) -> str:
    if result["reason"]:
        page = f"<p class=answer>No answer</p><p>{escape(result['reason'])}</p>"
    else:
        steps = "".join(f"<li>{escape(step)}</li>" for step in result["steps"])
        page = f"<p><span class=answer>{result['answer']:.10g}</span> (score {min(result['score'], 0.99):.2f})</p>"
        page += (
            f"<h3>Steps</h3><ol>{steps}</ol><h3>Expression</h3><ul class=tree>{_tree(parse(result['expression']))}</ul>"
        )
    if check := result.get("check"):
        page += f"<h3>Attempt</h3><p><b>{_VERDICTS[check['correct']]}</b> {escape(check['hint'] or '')}</p>"
    if choices := result.get("distractors"):
        items = "".join(f"<li>{one['answer']:.6g}, from {escape(one['expression'])}</li>" for one in choices)
        page += f"<h3>Distractors</h3><ul>{items}</ul>"
    return page


def _tree(node: Expression) -> str:
    if not isinstance(node, Operation):
        return f"<li><b>{format_number(node)}</b></li>"
    label = f"{_SIGNS.get(node.operator, node.operator)} <small>= {format_number(evaluate(node))}</small>"
    return f"<li><b>{label}</b><ul>{_tree(node.left)}{_tree(node.right)}</ul></li>"


def _essay_tab(grade: _ByLanguage) -> None:
    def read(path: str) -> str:
        (document,) = read_documents([Path(path)])
        if document.error:
            raise gr.Error(escape(f"Could not read the file: {document.error}"), print_exception=False)
        return str(document.text)

    def report(text: str) -> str:
        return f'<iframe class=report title=Report sandbox srcdoc="{escape(render_html([grade(text)]))}"></iframe>'

    with gr.Row():
        with gr.Column(scale=2):
            text = gr.Textbox(label="Essay", lines=14, max_lines=14)
            upload = gr.File(label="Or a file", file_types=[".txt", ".md", ".docx"], height=140)
            button = gr.Button("Grade", variant="primary")
            texts = grade.examples("grader")
            gr.Examples(texts, text, example_labels=[one.split("\n")[0][:40] for one in texts], cache_examples=False)
        with gr.Column(scale=3):
            output = gr.HTML(elem_id="report")
    upload.upload(read, upload, text, api_name="read").success(report, text, output, api_visibility="private")
    button.click(report, text, output, api_name="grade")


def _mask_tab(models: _ByLanguage) -> None:
    (fill,) = models.pipelines.values()
    mask, most = fill.tokenizer.mask_token, fill.model.config.max_position_embeddings

    def words(text: str) -> dict[str, float]:
        if len(text) > _SAMPLE or text.count(mask) != 1 or len(fill.tokenizer(text)["input_ids"]) > most:
            raise gr.Error(f"Write {mask} once, in a text of at most {most} tokens.", print_exception=False)
        return {one["token_str"]: one["score"] for one in fill(text)}

    with gr.Row():
        with gr.Column():
            text = gr.Textbox(label=f"A sentence with {mask}")
            button = gr.Button("Fill", variant="primary")
        output = gr.Label(label="Likeliest words", elem_id="words")
    gr.Examples(models.examples("bert"), text, cache_examples=False)
    gr.on([button.click, text.submit], words, text, output, api_name="fill")
