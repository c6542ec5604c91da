# Launch on every node with --machine_rank and --main_process_ip. num_processes counts the GPUs of all nodes.
# The data and --out must be on a file system that the nodes share.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
gpu_ids: all
machine_rank: 0
main_process_port: 29500
num_machines: 2
num_processes: 8
rdzv_backend: static
same_network: true
