# One image for every service: `minecake serve gateway`, `minecake serve world`…
# tests/deploy runs the first stage's COPY and RUN lines in a clean folder, so keep them plain.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY requirements/build.txt requirements/run.txt requirements/
RUN python3 -m venv tooling && tooling/bin/pip install --require-hashes -r requirements/build.txt
RUN python3 -m venv --without-pip /opt/minecake \
    && tooling/bin/pip --python /opt/minecake/bin/python install --require-hashes --only-binary :all: \
    --no-deps -r requirements/run.txt \
    && rm -r /opt/minecake/lib/*/site-packages/numpy/*/tests /opt/minecake/lib/*/site-packages/numba/tests
COPY pyproject.toml README.md ./
COPY config config
COPY deploy/helm/minecake/servers.yaml deploy/helm/minecake/
COPY shared shared
COPY services services
COPY tools tools
RUN tooling/bin/hatchling build --target wheel \
    && tooling/bin/pip --python /opt/minecake/bin/python install --no-deps --no-index dist/*.whl
RUN /opt/minecake/bin/python -P -m minecake_tools.compile_loops

FROM ${BASE}
COPY --from=build /opt/minecake /opt/minecake
ENV PATH=/opt/minecake/bin:${PATH} PYTHONUNBUFFERED=1
USER 65532:65532
ENTRYPOINT ["minecake"]
