usage-usage = Usage:
usage-commands = Commands
usage-options = Options
usage-everywhere = Everywhere
usage-examples = Examples:
usage-values = {" "}[possible values: { $values }]
usage-default = {" "}[default: { $value }]
