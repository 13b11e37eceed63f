export const SHOP = `
//- shop/Till.java
package shop;
import java.util.List;
import shop.pay.Payment;
/** Takes the money. */
public class Till {
  private Payment payment;
  public Till(Payment payment) { this.payment = payment; }
  public void charge(int cents) {
    payment.pay(cents);
  }
  public void charge(List<Integer> prices) {
    charge(prices.size());
    prices.stream().mystery().pay(1);
  }
}
//- shop/Shop.java
package shop;
import shop.pay.Card;
class Shop {
  void open() { new Till(new Card()).charge(5); }
  void refund(Card card) { card.pay(-5); }
}
//- shop/pay/Payment.java
package shop.pay;
public interface Payment { void pay(int cents); }
//- shop/pay/Card.java
package shop.pay;
public class Card implements Payment, Cloneable {
  public void pay(int cents) { authorise(); }
  void authorise() {}
}
//- web/a.ts
import { b } from "./b";
import "left-pad";
import "./gone";
export function patchKeyedChildren() { [1].forEach(b); }
//- web/b.ts
import "./c";
export function b() {}
//- web/c.ts
import "./a";
`;
