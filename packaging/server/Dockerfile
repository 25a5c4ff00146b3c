# From the checkout's root: docker build -f packaging/server/Dockerfile -t satchel-server .
FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
      g++ cmake ninja-build pkg-config qt6-base-dev libboost-dev libsimdjson-dev libsodium-dev libssl-dev \
      ca-certificates npm clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
COPY CMakeLists.txt LICENSE /source/
COPY app/typeset/scripts /source/app/typeset/scripts
COPY packaging /source/packaging
COPY resources /source/resources
COPY sync /source/sync
COPY web /source/web
RUN cmake -S /source -B /build -G Ninja -DCMAKE_BUILD_TYPE=Release -DSATCHEL_BUILD_CLIENT=OFF \
    && cmake --build /build && strip /build/bin/satchel-server

FROM debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends \
      libqt6sql6-sqlite libqt6sql6-psql libsimdjson14 libsodium23 libssl3 curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 750 satchel && install -d -m 700 -o satchel /data
COPY --from=build /build/bin/satchel-server /usr/bin/
USER satchel
ENV LANG=C.UTF-8 SATCHEL_DATA=/data SATCHEL_LISTEN=0.0.0.0:8750
VOLUME /data
EXPOSE 8750
HEALTHCHECK CMD curl -fsk "http${SATCHEL_TLS_KEY:+s}://127.0.0.1:${SATCHEL_LISTEN##*:}/api/v1/health"
ENTRYPOINT ["satchel-server"]
CMD ["serve"]
