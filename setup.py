"""Packaging. Each top-level source folder installs as a part of `chalkwork`."""

from pathlib import Path

from setuptools import find_packages, setup

FOLDERS = {
    "chalkwork": "api",
    "chalkwork.tokenization": "tokenization",
    "chalkwork.modeling": "modeling",
    "chalkwork.pipelines": "pipelines",
    "chalkwork.training": "training",
    "chalkwork.checkpoints": "checkpoints",
    "chalkwork.hub_cards": "hub_cards",
    "chalkwork_cli": "scripts",
}

setup(
    name="chalkwork",
    version="0.4.0",
    description="A math word-problem solver, an essay-organization grader and a math BERT, for Hugging Face",
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT",
    python_requires=">=3.15",
    package_dir=FOLDERS,
    packages=[*FOLDERS, *(f"{name}.{sub}" for name, folder in FOLDERS.items() for sub in find_packages(folder))],
    package_data={
        "chalkwork": ["py.typed"],
        "chalkwork_cli": ["py.typed"],
        "chalkwork.checkpoints": ["*/*"],
        "chalkwork.hub_cards": ["*.yaml", "templates/*"],
        "chalkwork.training": ["*.yaml", "accelerate/*"],
        "chalkwork.pipelines.essay": ["*.jinja"],
        "chalkwork.training.solver.generator": ["*.yaml", "wording/*"],
    },
    install_requires=[
        "accelerate>=1.16,<2",
        "cn2an>=0.5.24,<0.6",
        "datasets>=5.3,<6",
        "evaluate>=0.4.6,<0.5",
        "huggingface_hub>=2.10,<3",
        "jinja2>=3.1,<4",
        "markdown-it-py>=4.4,<5",
        # Exports need it too, and 2.4 is the last for the Python of Inference Endpoints.
        "numpy>=2.4,<3",
        "python-docx>=1.2,<2",
        "pyyaml>=6,<7",
        "rich>=15,<16",
        "rjieba>=0.2,<1",
        "safetensors>=0.8,<1",
        "scikit-learn>=1.10,<2",
        "text2num>=3.1,<4",
        "tokenizers>=0.23,<1",
        "torch>=2.16,<3",
        "tqdm>=4.70,<5",
        "transformers>=5.27,<6",
        "typer>=0.37,<1",
    ],
    extras_require={
        "plot": ["matplotlib>=3.11,<4"],
        "demo": ["gradio>=6.34,<7"],
        "dev": [
            "gradio>=6.34,<7",
            "matplotlib>=3.11,<4",
            "mypy",
            "playwright",
            "pytest",
            "ruff",
            "setuptools>=84",
            "types-PyYAML",
        ],
    },
    entry_points={"console_scripts": ["chalkwork = chalkwork_cli.main:main"]},
)
