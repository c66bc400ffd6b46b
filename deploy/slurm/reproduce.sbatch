#!/usr/bin/env bash
# The whole of `eval reproduce` on one node. If the job is requeued or submitted again, it resumes.
# Usage: sbatch deploy/slurm/reproduce.sbatch PROFILE... --out FOLDER
#SBATCH --job-name=plantclinic
#SBATCH --nodes=1
#SBATCH --gpus-per-node=8
#SBATCH --cpus-per-task=64
#SBATCH --mem=512G
#SBATCH --time=24:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

# Jobs that share a node share its loopback, so each takes ports of its own.
port=$((20000 + SLURM_JOB_ID % 2000 * 4))
# exec, so that Slurm's SIGTERM reaches the process that stops the servers.
exec plantclinic eval reproduce --port "$port" "$@"
