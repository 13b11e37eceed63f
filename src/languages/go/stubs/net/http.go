package http
import ("io"; url "net/url")
type Header map[string][]string
type Request struct { URL *url.URL; Header Header; Body io.ReadCloser; Form, PostForm url.Values }
type Response struct { Header Header; Body io.ReadCloser; Request *Request }
