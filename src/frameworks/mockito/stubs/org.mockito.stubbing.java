interface Stubber {
  <T> T when(T mock);
  Stubber doReturn(Object... values); Stubber doThrow(Object... errors); Stubber doAnswer(Object answer); Stubber doNothing();
}
