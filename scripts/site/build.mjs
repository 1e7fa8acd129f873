console.log(process.env.TRUNK_STAGING_DIR)
