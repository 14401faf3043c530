# Build from the project's root: docker build -f infra/Dockerfile .
FROM python:3.14-slim AS build
# For libraries with no wheel, as on a 32-bit Pi. None of this reaches the image.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends g++ libffi-dev make
WORKDIR /src
COPY . .
RUN python -m venv /opt/referee \
 && /opt/referee/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.14-slim
COPY --from=build /opt/referee /opt/referee
RUN useradd --system --uid 10001 --no-create-home referee \
 && install -d -o referee -m 700 /data
ENV PATH=/opt/referee/bin:$PATH PYTHONUNBUFFERED=1 REFEREE_DATA=/data
# Or glibc keeps the memory of the largest file that was ever sent.
ENV MALLOC_MMAP_THRESHOLD_=262144
USER 10001
EXPOSE 8000
# By itself the image keeps tables in SQLite, in /data. docker-compose.yml adds Redis and Celery.
CMD ["referee", "serve"]
