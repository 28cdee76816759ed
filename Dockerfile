# Tangram's server, with the site inside. docs/server.md says how to run it.

FROM rust:1.95-trixie AS build
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm
WORKDIR /source
COPY . .
RUN node web/build
RUN TANGRAM_SITE=web/dist cargo build --locked --release --no-default-features --features server

FROM debian:trixie-slim
RUN useradd --system tangram && install -d -o tangram /data
COPY --from=build /source/target/release/tangram /usr/local/bin/
USER tangram
ENV TANGRAM_HOME=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["tangram", "serve"]
CMD ["--host", "0.0.0.0"]
