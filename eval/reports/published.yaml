# Figures as their papers print them, by table of the report. Shares are percentages.
# Each line: its name, where the paper gives it, its figures, and in a breakdown its group.
papers:
  MIRAGE: "MIRAGE: A Benchmark for Multimodal Information-Seeking and Reasoning in Agricultural
    Expert-Guided Conversations"
  Agri-CPJ: "Agri-CPJ: A Training-Free Explainable Framework for Agricultural Pest Diagnosis Using
    Caption-Prompt-Judge and LLM-as-a-Judge"
tables:
  mmmt:
    - [GPT-4o zero-shot, MIRAGE section 5.6,
       {decision_accuracy: 62.98, clarify_relevance: 70.75, respond_relevance: 77.07}]
    - [GPT-4o chain of thought, MIRAGE table 3,
       {decision_accuracy: 65.50, clarify_relevance: 72.80, respond_relevance: 78.50}]
    - [Regression on the dialogue, MIRAGE table 23, {decision_accuracy: 69.79, macro_f1: 0.70}]
    - [Regression with the goal (semi-privileged), MIRAGE table 23,
       {decision_accuracy: 71.34, macro_f1: 0.71}]
    - [Regression with the goal state (privileged), MIRAGE table 23,
       {decision_accuracy: 89.27, macro_f1: 0.89}]
    - [Rule oracle (privileged), MIRAGE section 5.5, {decision_accuracy: 98.45}]
  mmst-standard-identification:
    - [GPT-4.1, MIRAGE table 2, {identification_accuracy: 43.9, reasoning_accuracy: 3.01}]
    - [Qwen2.5-VL-72B, MIRAGE section 5.4,
       {identification_accuracy: 29.83, reasoning_accuracy: 2.47}]
  mmst-standard-identification-by-judge:
    - [GPT-4.1, MIRAGE table 6, {identification_accuracy: 44.6, reasoning_accuracy: 3.07},
       DeepSeek-R1-Distill-Llama-70B]
    - [GPT-4.1, MIRAGE table 6, {identification_accuracy: 44.7, reasoning_accuracy: 2.78},
       Qwen3-32B]
    - [GPT-4.1, MIRAGE table 6, {identification_accuracy: 42.4, reasoning_accuracy: 3.17},
       Phi-4-reasoning]
  mmst-standard-identification-by-training:
    - [Qwen2.5-VL-3B, MIRAGE section 5.4, {identification_accuracy: 22.3}, seen]
    - [Qwen2.5-VL-3B with LoRA, MIRAGE section 5.4, {identification_accuracy: 28.4}, seen]
    - [Qwen2.5-VL-7B, MIRAGE appendix E.4, {identification_accuracy: 27.7}, seen]
    - [Qwen2.5-VL-7B with LoRA, MIRAGE appendix E.4, {identification_accuracy: 34.8}, seen]
    - [Qwen2.5-VL-32B, MIRAGE appendix E.4, {identification_accuracy: 32.9}, seen]
    - [Qwen2.5-VL-32B with LoRA, MIRAGE appendix E.4, {identification_accuracy: 37.6}, seen]
  mmst-standard-management:
    - [GPT-4.1, MIRAGE table 2,
       {accuracy: 3.24, relevance: 3.60, completeness: 3.22, parsimony: 3.01, weighted_sum: 0.82}]
  agmmu:
    - [GPT-4o, Agri-CPJ table 3, {accuracy: 85.25}]
    - [Gemini 1.5 Pro, Agri-CPJ table 3, {accuracy: 80.42}]
    - [LLaMA-3.2, Agri-CPJ table 3, {accuracy: 73.32}]
    - [GPT-5-Nano zero-shot, Agri-CPJ table 3, {accuracy: 66.23}]
    - [GPT-5-Nano with Agri-CPJ, Agri-CPJ table 3, {accuracy: 77.84}]
    - [Qwen-VL-Chat zero-shot, Agri-CPJ table 3, {accuracy: 56.48}]
    - [Qwen-VL-Chat with Agri-CPJ, Agri-CPJ table 3, {accuracy: 64.54}]
  cddm-diagnosis:
    - [GPT-5-Nano zero-shot, Agri-CPJ table 1, {crop_official: 47.00, disease_official: 11.00}]
    - [GPT-5-Nano with Agri-CPJ (GPT-5-mini captions), Agri-CPJ table 1,
       {crop_official: 63.38, disease_official: 33.70}]
    - [Qwen-VL-Chat zero-shot, Agri-CPJ table 1, {crop_official: 28.55, disease_official: 5.80}]
    - [Qwen-VL-Chat with Agri-CPJ (Qwen2.5-VL-72B captions), Agri-CPJ table 1,
       {crop_official: 54.90, disease_official: 25.39}]
  cddm-knowledge:
    - [GPT-5-Nano zero-shot, Agri-CPJ table 1, {knowledge_points: 65}]
    - [GPT-5-Nano with Agri-CPJ (GPT-5-mini captions), Agri-CPJ table 1, {knowledge_points: 84.5}]
    - [Qwen-VL-Chat zero-shot, Agri-CPJ table 1, {knowledge_points: 41.5}]
    - [Qwen-VL-Chat with Agri-CPJ (Qwen2.5-VL-72B captions), Agri-CPJ table 1,
       {knowledge_points: 51}]
