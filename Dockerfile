ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built && mkdir /built/data

FROM ${RUN_IMAGE}
# For rediss:// stores.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /built/bin/oxherd /usr/local/bin/
COPY --from=build /source/engine/words/LICENSE-SCOWL /usr/local/share/doc/oxherd/
COPY --from=build --chown=65532:65532 /built/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["oxherd", "health"]
ENTRYPOINT ["oxherd"]
