# Set num_processes to the number of GPUs, here or with --num_processes. It must divide the recipe's batch.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
gpu_ids: all
num_machines: 1
num_processes: 2
