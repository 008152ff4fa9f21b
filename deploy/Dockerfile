# From the checkout's root: docker build -f deploy/Dockerfile -t igor .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/igor UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /src
COPY pyproject.toml uv.lock README.md ./
RUN uv sync --frozen --no-dev --extra postgres --no-install-project
COPY bot bot
COPY cogs cogs
COPY data data
COPY render render
RUN uv sync --frozen --no-dev --extra postgres --no-editable

FROM python:3.11-slim
# For pictures in Japanese, and names in any script. Pillow needs FriBiDi to join and order letters.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-cjk fonts-noto-core libfribidi0 \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --home-dir /data igor && install -d -o igor -g igor -m 700 /data
COPY --from=build /opt/igor /opt/igor
COPY deploy/keep-running /usr/local/bin/
# The database's usual place becomes /data/igor/igor.db.
ENV PATH=/opt/igor/bin:$PATH XDG_DATA_HOME=/data METRICS_PORT=9464
USER igor
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:' + os.environ['METRICS_PORT'] + '/health', timeout=10)"]
CMD ["bash", "/usr/local/bin/keep-running", "igor"]
