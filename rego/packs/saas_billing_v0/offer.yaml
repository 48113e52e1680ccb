id: offer
extends: desk.yaml
events:
  - {type: task, prompt: Offer cus_1 and cus_2 a trial or a coupon.}
