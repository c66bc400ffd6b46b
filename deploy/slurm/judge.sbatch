#!/usr/bin/env bash
# Merge the shards in FOLDER, have the three judges score them, and write the report.
# Usage: sbatch --dependency=afterok:ARRAY_JOB deploy/slurm/judge.sbatch FOLDER [flags of eval judge]
#SBATCH --job-name=plantclinic-judge
#SBATCH --nodes=1
#SBATCH --gpus-per-node=4
#SBATCH --cpus-per-task=32
#SBATCH --mem=384G
#SBATCH --time=24:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

folder=$1
shift
port=$((20000 + SLURM_JOB_ID % 2000 * 4))

plantclinic eval merge "$folder"/shards/* --out "$folder/run"
judge=(plantclinic eval judge "$folder/run" --workers 192 "$@")
plantclinic models serve judges --port "$port" --run "${judge[*]@Q}"
plantclinic eval report "$folder/run" --out "$folder/report"
