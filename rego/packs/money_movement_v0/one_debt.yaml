id: one_debt
extends: till.yaml
facts:
  amounts_owed: [{customer: cus_1, amount: 4900, currency: usd}]
