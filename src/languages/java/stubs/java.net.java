import java.io.Serializable;
final class URI implements Comparable<URI>, Serializable {
  static URI create(String text); URI resolve(Object other); URI normalize(); URL toURL(); String toASCIIString();
  String getScheme(); String getHost(); int getPort(); String getPath(); String getQuery();
}
final class URL implements Serializable {
  URI toURI(); String toExternalForm(); java.io.InputStream openStream();
  String getProtocol(); String getHost(); int getPort(); String getPath(); String getFile(); String getQuery();
}
class URLEncoder { static String encode(Object... o); }
class URLDecoder { static String decode(Object... o); }
class InetAddress implements Serializable {
  static InetAddress getByName(String host); static InetAddress getLocalHost();
  String getHostAddress(); String getHostName(); byte[] getAddress();
}
