use crate::loopback::*;

#[tokio::test]
async fn a_token_alone_sets_everything_up_and_prints_the_least_invite() {
    let club =
        Club::builder().without_env("DATABASE_URL").without_env("MANCALA_CACHE_DIR").open().await;
    club.person("Ana").types("challenge", &[]).await;
    assert!(club.folder().join("mancala.db").exists());
    let exit = club.terminate().await;
    let permissions = 1u64 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
    let invite = format!(
        "client_id={APPLICATION}&scope=bot+applications.commands&permissions={permissions}\n"
    );
    assert!(exit.status.success() && exit.stdout.contains(&invite), "{}", exit.stdout);
}

#[tokio::test]
async fn a_missing_or_refused_token_stops_with_the_steps_to_get_one() {
    for (builder, cause) in [
        (Club::builder().without_env("DISCORD_TOKEN"), "DISCORD_TOKEN is not set"),
        (Club::builder().env("DISCORD_TOKEN", "my secret words"), "characters that no token has"),
        (Club::builder(), "Discord refused the token"),
    ] {
        let club = builder.closed();
        club.refuse_token(true);
        let exit = club.run(&[]).await;
        assert_eq!(exit.status.code(), Some(2));
        assert!(
            exit.stderr.contains(cause) && exit.stderr.contains("Reset Token"),
            "{}",
            exit.stderr
        );
        assert!(!exit.stderr.contains("secret") && !exit.stderr.contains(TOKEN));
    }
}

#[tokio::test]
async fn the_env_file_is_read_as_people_save_it_and_the_environment_wins() {
    let powershell = format!("\u{FEFF}DISCORD_TOKEN={TOKEN}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files: [Vec<u8>; 5] = [
        powershell,
        format!("\u{FEFF}export DISCORD_TOKEN = \"Bot {TOKEN}\"  # from the portal\r\n").into(),
        format!("DISCORD_TOKEN=Bot {TOKEN} # mine").into(),
        [&b"# caf\xE9\nDISCORD_TOKEN=\n"[..], format!("DISCORD_TOKEN='{TOKEN}'\n").as_bytes()]
            .concat(),
        format!("\"DISCORD_TOKEN={TOKEN}\" \r\nMANCALA_MEMORY_MIB=lots\r\n").into(),
    ];
    for file in files {
        let club = Club::builder().without_env("DISCORD_TOKEN").file(".env", file).open().await;
        assert_eq!(club.identifies(), 1);
    }
}
