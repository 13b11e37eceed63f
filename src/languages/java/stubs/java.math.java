class BigInteger extends Number implements Comparable<BigInteger> {
  static BigInteger ZERO, ONE, TEN; static BigInteger valueOf(long l);
  BigInteger add(BigInteger n); BigInteger subtract(BigInteger n); BigInteger multiply(BigInteger n);
  BigInteger negate(); byte[] toByteArray(); String toString(int radix);
}
class BigDecimal extends Number implements Comparable<BigDecimal> {
  static BigDecimal ZERO, ONE, TEN; static BigDecimal valueOf(Object... o);
  BigDecimal add(Object... o); BigDecimal subtract(Object... o); BigDecimal multiply(Object... o);
  BigDecimal divide(Object... o); BigDecimal negate(); BigDecimal abs(); BigDecimal setScale(Object... o);
  String toPlainString(); BigInteger toBigInteger();
}
