FROM python:3.11-slim

WORKDIR /source
COPY . .
RUN pip install --no-cache-dir -r requirements.txt \
    && useradd --uid 10001 --no-create-home mazehost \
    && install -d -o mazehost -m 700 /data

# mazehost.db is kept here. There is no VOLUME line, since an unnamed volume is easily lost.
WORKDIR /data
USER 10001
ENV MAZEHOST_CONTAINER=1 WEB_PORT=8080 WEB_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"WEB_PORT\"]}/health')"]
CMD ["mazehost", "run"]
