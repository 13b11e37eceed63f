class Buffer { int remaining(); int capacity(); int position(); int limit(); }
class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
  static ByteBuffer wrap(Object... o); static ByteBuffer allocate(int size); static ByteBuffer allocateDirect(int size);
  byte[] array(); byte get(); short getShort(int... at); int getInt(int... at); long getLong(int... at);
  ByteBuffer slice(int... range); ByteBuffer duplicate(); ByteBuffer flip(); ByteBuffer order(ByteOrder order);
}
