# docker build -t armlet .
#
# To package a static binary that is already built, at dist/armlet:
#   docker build --build-arg BINARY=prebuilt -t armlet .
ARG BINARY=compiled

FROM docker.io/library/rust:1.95-bookworm AS compiled
WORKDIR /src
COPY . .
RUN cargo rustc --locked --release --bin armlet -- -C target-feature=+crt-static \
    && cp target/release/armlet /armlet

FROM scratch AS prebuilt
COPY --chmod=755 dist/armlet /armlet

FROM ${BINARY} AS binary

FROM scratch
COPY --from=binary /armlet /armlet
LABEL org.opencontainers.image.title="armlet" \
      org.opencontainers.image.description="Azure Resource Manager and the AKS control plane, faked in memory" \
      org.opencontainers.image.licenses="MIT"
USER 65532:65532
ENV ARMLET_HOST=0.0.0.0 ARMLET_EPHEMERAL_CA=true
EXPOSE 2765
HEALTHCHECK --interval=2s --timeout=5s --retries=5 CMD ["/armlet", "health"]
ENTRYPOINT ["/armlet"]
CMD ["serve"]
