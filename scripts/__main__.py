"""`python -m chalkwork_cli`, which is what `accelerate launch` and `torchrun` start."""

from chalkwork_cli.main import main

main()
