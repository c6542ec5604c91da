# accelerate launch --config_file one-gpu.yaml -m chalkwork_cli ...
# The command's --precision picks bf16, so these files leave mixed precision alone.
compute_environment: LOCAL_MACHINE
distributed_type: "NO"
num_machines: 1
num_processes: 1
