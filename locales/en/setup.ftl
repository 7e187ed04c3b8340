command-admin-root = Run Mancala in this server
