currencies:
  cookies:
    name: Cookies
    symbol: ꏢ
    colour: "#F5B82E"
    payable: true
