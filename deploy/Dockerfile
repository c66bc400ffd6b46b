# Build from the repository's root: docker build -f deploy/Dockerfile -t plantclinic .
FROM python:3.11-bookworm AS build
WORKDIR /opt/plantclinic
COPY . .
# The Makefile picks PyTorch's CPU build. The second install replaces its editable one.
RUN export PIP_NO_CACHE_DIR=1 \
    && make .venv/installed \
    && .venv/bin/pip install -c constraints.txt '.[postgres]'

FROM python:3.11-slim-bookworm
COPY --from=build /opt/plantclinic/.venv /opt/plantclinic/.venv
RUN useradd --uid 10001 --create-home clinic && install -d -o clinic -m 700 /data
USER 10001
ENV PATH=/opt/plantclinic/.venv/bin:$PATH \
    PLANTCLINIC_HOME=/data
# This fetches both encoders and indexes the handbook, so that a container needs no network.
RUN PLANTCLINIC_HOME=/tmp/warming plantclinic doctor && rm -r /tmp/warming
VOLUME /data
EXPOSE 7860
HEALTHCHECK --interval=15s --timeout=10s --start-period=120s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:7860/healthz')"]
ENTRYPOINT ["plantclinic"]
CMD ["chat", "--host", "0.0.0.0", "--port", "7860"]
