# From the project's root: docker build -f deploy/Dockerfile -t mancala .
FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked && mkdir /data /backups

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /src/target/release/mancala /usr/local/bin/mancala
COPY --from=build --chown=nonroot:nonroot /data /data
# A volume that is mounted here takes this owner, so MANCALA_BACKUP_DIR=/backups can be written.
COPY --from=build --chown=nonroot:nonroot /backups /backups
USER nonroot
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/mancala"]
