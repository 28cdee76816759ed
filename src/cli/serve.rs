//! `serve`: what the server is asked to do.

use std::path::PathBuf;

#[derive(Debug, clap::Args)]
pub struct Serving {
    /// The address to listen on. 0.0.0.0 lets other computers in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    pub host: String,
    /// 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    pub port: u16,
    /// What web/build has made [default: server/site in your folder, or else the site in this program]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Keep leaderboards, and let players publish puzzles
    #[arg(long)]
    pub public: bool,
    /// Take each visitor's address from the end of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// Print a new link for the operator, whose earlier ones then end
    #[arg(long)]
    pub new_operator_link: bool,
    /// Only copy the database to a new file. The server may be running
    #[arg(long, value_name = "FILE", exclusive = true)]
    pub backup: Option<PathBuf>,
}
