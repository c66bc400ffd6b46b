#!/usr/bin/env bash
# One shard of a bare-model run for each task of the array, through `vllm run-batch`: no server.
# Usage: sbatch --array=1-N deploy/slurm/shard.sbatch N MODEL FOLDER mmst DATA --bare
#SBATCH --job-name=plantclinic-shard
#SBATCH --nodes=1
#SBATCH --gpus-per-node=1
#SBATCH --cpus-per-task=8
#SBATCH --mem=128G
#SBATCH --time=04:00:00
#SBATCH --requeue
set -euo pipefail

# N is given, and not read from the array, so that one task can be submitted again by itself.
shards=$1 model=$2 folder=$3
shift 3
shard=$folder/shards/$SLURM_ARRAY_TASK_ID
batch=$folder/batches/$SLURM_ARRAY_TASK_ID
run=(plantclinic eval "$@" --model "$model" --out "$shard" --shard "$SLURM_ARRAY_TASK_ID/$shards")

rm -rf "$batch"
"${run[@]}" --export-batch "$batch"
for requests in "$batch"/*.jsonl; do
  [ -s "$requests" ] || continue # every row is answered already
  VLLM_NO_USAGE_STATS=1 "${PLANTCLINIC_VLLM:-vllm}" run-batch -i "$requests" -o "$batch/replies" \
    --model "$model" --tensor-parallel-size "${SLURM_GPUS_ON_NODE:-1}" --max-model-len 32768 \
    --limit-mm-per-prompt '{"image":8,"video":0}' --generation-config vllm
  "${run[@]}" --import-batch "$batch/replies"
done
rm -rf "$batch" # it holds every photo again
