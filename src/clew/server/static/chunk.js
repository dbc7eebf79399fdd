// node_modules/preact/dist/preact.mjs
var n, t, r, i, f, u, o, e, l, c, a, s, h = /* @__PURE__ */ Symbol.for("pv"), p = {}, y = [], v = /^m(i|n|o|s|text|space)$/, w = Array.isArray, d = y.slice, _ = Object.assign;
function g(n3) {
  n3 && n3.parentNode && n3.remove();
}
function k(n3, t5, r4) {
  var i4, f5, u4, o5 = {}, e4 = arguments.length;
  for (u4 in t5) u4 == "key" ? i4 = t5[u4] : u4 == "ref" && typeof n3 != "function" ? f5 = t5[u4] : o5[u4] = t5[u4];
  return e4 > 2 && (o5.children = e4 > 3 ? d.call(arguments, 2) : r4), m(n3, o5, i4, f5, null);
}
function m(r4, i4, f5, u4, o5) {
  var e4 = { type: r4, props: i4, key: f5, ref: u4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o5 || ++t, __i: -1, __u: 0 };
  return !o5 && n.vnode && n.vnode(e4), e4;
}
function $(n3) {
  return n3.children;
}
function x(n3, t5) {
  this.props = n3, this.context = t5, this.__g = 0;
}
function S(n3, t5) {
  if (t5 != null) {
    for (var r4; t5 < n3.__k.length; t5++) if ((r4 = n3.__k[t5]) && r4.__e) return r4.__e;
    if (typeof n3.type != "function" || n3.props.__P) return null;
  }
  return n3.__ && S(n3.__, n3.__i + 1);
}
function C(t5) {
  (8 & t5.__g || (t5.__g |= 8, i.push(t5), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t5, r4, e4, l4, c4, a5, s4, p4 = 1; i.length; ) if (n.__k && n.__k(), i.length > p4 && i.sort(o), t5 = i.shift(), p4 = i.length, t5 && 8 & t5.__g && (c4 = t5.__P) && (l4 = (r4 = t5.__v).__e, a5 = [], s4 = [], (e4 = _({ constructor: h }, r4)).__v = r4.__v + 1, n.vnode && n.vnode(e4), N(c4, e4, r4, t5.__n, c4.namespaceURI, 32 & r4.__u ? [l4] : null, a5, l4 || S(r4), 32 & r4.__u, s4), e4.__v = r4.__v, e4.__.__k[e4.__i] = e4, B(a5, e4, s4), r4.__ = r4.__e = null, e4.__e != l4)) for (; (e4 = e4.__) && e4.__c && !e4.props.__P; ) e4.__e = null, e4.__k.some(function(n3) {
      return n3 && (e4.__e = n3.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n3, t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, h4, v4, d4, _5, g4, k4, b3 = i4.__k || y;
  for (w(t5) || (t5 = [t5]), l4 = H(r4, t5, b3, l4, g4 = t5.length), s4 = 0; s4 < g4; s4++) (v4 = r4.__k[s4]) != null && (h4 = ~v4.__i && b3[v4.__i] || p, v4.__i = s4, k4 = N(n3, v4, h4, f5, u4, o5, e4, l4, c4, a5), d4 = v4.__e, (h4.ref != v4.ref || 8 & h4.__u) && (h4.ref && E(h4.ref, null, v4, h4), v4.ref && a5.push(v4.ref, v4.__c || d4, v4)), _5 = _5 || d4, !(4 & v4.__u) || v4.__v && l4 && l4 == h4.__e && typeof v4.type == "function" ? typeof v4.type == "function" && k4 !== void 0 ? l4 = k4 : d4 && (l4 = d4.nextSibling) : l4 = I(v4, l4, n3, !h4.__v), h4.__ && (h4.__ = h4.__e = null), v4.__u &= -21);
  return r4.__e = _5, l4;
}
function H(n3, t5, r4, i4, f5) {
  var u4, o5, e4, l4, c4, a5, s4, p4, y5, v4 = r4.length, d4 = v4, _5 = 0, g4 = 0, k4 = n3.__k = Array(f5);
  for (u4 = 0; u4 < f5; u4++) (o5 = t5[u4]) != null && typeof o5 != "boolean" && typeof o5 != "function" ? (typeof o5 != "object" || o5.constructor === String ? o5 = k4[u4] = m(null, o5) : w(o5) ? o5 = k4[u4] = m($, { children: o5 }) : o5.constructor === h && o5.__b ? o5 = k4[u4] = m(o5.type, o5.props, o5.key, o5.ref, o5.__v) : k4[u4] = o5, l4 = u4 + _5, o5.__ = n3, o5.__b = n3.__b + 1, e4 = null, ~(c4 = o5.__i = A(o5, r4, l4, d4)) && (d4--, (e4 = r4[c4]) && (e4.__u |= 2)), e4 && e4.__v ? (o5.__u |= 16, c4 == l4 - 1 ? _5-- : c4 == l4 + 1 ? _5++ : c4 != l4 && (c4 > l4 ? _5-- : _5++, g4 = 1)) : (~c4 || (f5 > v4 ? _5-- : f5 < v4 && _5++), typeof o5.type != "function" && (o5.__u |= 4))) : k4[u4] = null;
  if (g4) {
    for (a5 = [], s4 = [], u4 = 0; u4 < f5; u4++) if ((o5 = k4[u4]) && 16 & o5.__u) {
      for (_5 = 0, p4 = a5.length; _5 < p4; ) a5[y5 = _5 + p4 >> 1] < o5.__i ? _5 = y5 + 1 : p4 = y5;
      a5[_5] = o5.__i, s4[u4] = _5 + 1;
    }
    for (_5 = a5.length; u4--; ) s4[u4] && (s4[u4] == _5 ? _5-- : k4[u4].__u |= 4);
  }
  if (d4) for (u4 = 0; u4 < v4; u4++) !(e4 = r4[u4]) || 2 & e4.__u || (e4.__e == i4 && (i4 = S(e4)), F(e4, e4));
  return i4;
}
function I(n3, t5, r4, i4) {
  var f5, u4, o5, e4, l4;
  if (typeof n3.type == "function") {
    if (n3.props.__P) return t5;
    if (f5 = n3.__k) for (u4 = 0; u4 < f5.length; u4++) (o5 = f5[u4]) && (o5.__ = n3, t5 = I(o5, t5, r4, !1));
    return t5;
  }
  for (t5 && !t5.parentNode && (t5 = S(n3)) && !t5.parentNode && (t5 = null), e4 = n3.__e, l4 = t5; l4 && l4.nodeType == 8; ) l4 = l4.nextSibling;
  for (e4 != l4 && (!i4 && r4.moveBefore && e4.parentNode ? r4.moveBefore(e4, t5) : r4.insertBefore(e4, t5 || null)), t5 = e4; (t5 = t5 && t5.nextSibling) && t5.nodeType == 8 && !t5.data.startsWith("$s"); ) ;
  return t5;
}
function A(n3, t5, r4, i4) {
  var f5, u4 = n3.key, o5 = n3.type, e4 = t5[r4], l4 = e4 && !(2 & e4.__u);
  if (e4 === null && u4 == null || l4 && u4 == e4.key && o5 == e4.type) return r4;
  if (i4 > (l4 ? 1 : 0)) {
    for (f5 = r4 - 1; f5 >= 0; f5--) if ((e4 = t5[f5]) && !(2 & e4.__u) && u4 == e4.key && o5 == e4.type) return f5;
    for (f5 = r4 + 1; f5 < t5.length; f5++) if ((e4 = t5[f5]) && !(2 & e4.__u) && u4 == e4.key && o5 == e4.type) return f5;
  }
  return -1;
}
function O(n3, t5, r4) {
  r4 == null && (r4 = ""), t5[0] == "-" ? n3.setProperty(t5, r4) : n3[t5] = r4;
}
function P(n3, t5, r4, i4, f5) {
  var u4, o5;
  if (t5 == "style") if (typeof r4 == "string") n3.style.cssText = r4;
  else {
    if (typeof i4 == "string" && (n3.style.cssText = i4 = ""), i4) for (t5 in i4) r4 && t5 in r4 || O(n3.style, t5);
    if (r4) for (t5 in r4) i4 && r4[t5] === i4[t5] || O(n3.style, t5, r4[t5]);
  }
  else if (t5[0] == "o" && t5[1] == "n") typeof r4 != "function" && (r4 = null), (n3.__e || (n3.__e = {}))[t5] = r4, r4 && typeof i4 == "function" || (o5 = a[t5] || (a[t5] = T(t5)), (n3.__a || (n3.__a = {}))[t5] = c, u4 = t5 != (t5 = t5.replace(l, "$1")), (t5 = t5.slice(2))[0] < "a" && (t5 = t5.toLowerCase()), r4 ? n3.addEventListener(t5, o5, u4) : n3.removeEventListener(t5, o5, u4));
  else {
    if (f5 == "http://www.w3.org/2000/svg") t5 = t5.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if (t5 != "width" && t5 != "height" && t5 != "href" && t5 != "list" && t5 != "form" && t5 != "tabIndex" && t5 != "download" && t5 != "rowSpan" && t5 != "colSpan" && t5 != "role" && t5 != "popover" && t5 in n3) try {
      return void (n3[t5] = r4 ?? "");
    } catch {
    }
    if (typeof r4 == "function") return;
    r4 == null || r4 === !1 && t5[4] != "-" ? n3.removeAttribute(t5) : n3.setAttribute(t5, t5 == "popover" && r4 == 1 ? "" : r4);
  }
}
function T(t5) {
  return function(r4) {
    var i4 = this.__e;
    if (i4) {
      if (i4 = i4[t5], r4[e] == null) r4[e] = c++;
      else if (r4[e] < this.__a[t5]) return;
      return i4(n.event ? n.event(r4) : r4);
    }
  };
}
function N(t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, p4, v4, w4, d4, k4, b3, m5, M, C4, j5, H2, I2, q2, A4, O4, P4, T3, N2 = r4.type;
  if (r4.constructor !== h) return null;
  128 & i4.__u && (c4 = 32 & i4.__u, s4 = i4.__c.__z) && (r4.__u |= c4, p4 = o5 = [], s4.nodeType == 8 ? l4 = V(s4, o5) : o5.push(s4), l4 = o5[0] || l4), (s4 = n.__b) && s4(r4);
  n: if (typeof N2 == "function") {
    v4 = e4.length;
    try {
      if (m5 = r4.props, M = (s4 = N2.prototype) && s4.render, C4 = (s4 = N2.contextType) && f5[s4.__c], j5 = s4 ? C4 ? C4.props.value : s4.__ : f5, (w4 = i4.__c) ? (r4.__c = w4, 2 & w4.__g && (w4.__g |= 1)) : (M ? r4.__c = w4 = new N2(m5, j5) : (r4.__c = w4 = new x(m5, j5), w4.constructor = N2, w4.render = G), C4 && C4.sub(w4), w4.state || (w4.state = {}), w4.__n = f5, w4.__g |= 8, w4.__h = [], w4.__k = []), M && (w4.__s || (w4.__s = w4.state), N2.getDerivedStateFromProps && (w4.__s == w4.state && (w4.__s = _({}, w4.__s)), _(w4.__s, N2.getDerivedStateFromProps(m5, w4.__s)))), d4 = w4.props, k4 = w4.state, w4.__v = r4, i4.__c) {
        if (m5 !== d4 && M && !N2.getDerivedStateFromProps && w4.componentWillReceiveProps && w4.componentWillReceiveProps(m5, j5), r4.__v == i4.__v && !(8 & w4.__g) || !(4 & w4.__g) && w4.shouldComponentUpdate && w4.shouldComponentUpdate(m5, w4.__s, j5) === !1) {
          r4.__v != i4.__v && (w4.props = m5, w4.state = w4.__s, w4.__g &= -9), r4.__e = i4.__e, r4.__k = i4.__k, r4.__k.some(function(n3) {
            n3 && (n3.__ = r4);
          }), y.push.apply(w4.__h, w4.__k), w4.__k = [], w4.__h.length && e4.push(w4), l4 = S(i4);
          break n;
        }
        w4.componentWillUpdate && w4.componentWillUpdate(m5, w4.__s, j5), M && w4.componentDidUpdate && w4.__h.push(function() {
          w4.componentDidUpdate(d4, k4, b3);
        });
      } else M && !N2.getDerivedStateFromProps && w4.componentWillMount && w4.componentWillMount(), M && w4.componentDidMount && w4.__h.push(w4.componentDidMount);
      w4.context = j5, w4.props = m5, w4.__P = t5, w4.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do
        w4.__g &= -9, H2 && H2(r4), s4 = w4.render(w4.props, w4.state = w4.__s, w4.context);
      while (8 & w4.__g && --I2);
      M && (y.push.apply(w4.__h, w4.__k), w4.__k = []), w4.state = w4.__s, w4.getChildContext && (f5 = _({}, f5, w4.getChildContext())), M && i4.__c && w4.getSnapshotBeforeUpdate && (b3 = w4.getSnapshotBeforeUpdate(d4, k4)), q2 = s4 && s4.type === $ && s4.key == null ? s4.props.children : s4, m5.__P && (s4 = l4, u4 = (t5 = m5.__P).namespaceURI, c4 = o5 = null, i4.props && i4.props.__P != t5 && (i4.__k.some(function(n3) {
        n3 && F(n3, n3);
      }), i4.__k = null), l4 = i4.__k && S(i4, 0)), l4 = L(t5, q2, r4, i4, f5, u4, o5, e4, l4, c4, a5), m5.__P && (r4.__e = null, l4 = s4), r4.__u &= -161, p4 && p4.some(g), w4.__h.length && e4.push(w4), 1 & w4.__g && (w4.__g &= -4);
    } catch (t6) {
      if (e4.length = v4, r4.__v = null, c4 || o5) if (t6 && t6.then) {
        if (r4.__u |= 128 | c4, o5) {
          for (~(P4 = o5.indexOf(l4 || void 0)) || (P4 = o5.length); (T3 = o5[P4 - 1]) && T3.nodeType == 8; ) P4--;
          for (; P4 < o5.length; P4++) if (T3 = o5[P4]) if (o5[P4] = null, A4) {
            if (T3 == O4) break;
          } else {
            if (T3.nodeType != 8) break;
            T3.data.startsWith("$s") && (O4 = V(A4 = T3));
          }
        }
        if (!A4) {
          for (; l4 && l4.nodeType == 8 && l4.nextSibling; ) l4 = l4.nextSibling;
          A4 = l4;
        }
        (s4 = V(A4 = r4.__c.__z || (r4.__c.__z = A4))) ? (r4.__e = A4, l4 = s4) : r4.__e = l4, l4 = l4 && l4.nextSibling;
      } else o5 && o5.some(g);
      else r4.__e = i4.__e;
      r4.__k || (r4.__k = i4.__k || []), r4.__k.some(function(n3) {
        n3 && (n3.__ = r4);
      }), t6 && t6.then || z(r4), (s4 = i4.__c) && s4.__v != r4 && ((r4.__c = s4).__v = r4), n.__e(t6, r4, i4);
    }
  } else l4 = r4.__e = D(i4.__e, r4, i4, f5, u4, o5, e4, c4, a5, t5);
  return (s4 = n.diffed) && s4(r4), l4;
}
function V(n3, t5) {
  if (n3 && n3.nodeType == 8 && n3.data.startsWith("$s")) for (var r4 = 1; n3 = n3.nextSibling; ) {
    if (n3.nodeType == 8) {
      if (n3.data.startsWith("$s")) r4++;
      else if (n3.data.startsWith("/$s") && !--r4) return n3;
    }
    t5 && t5.push(n3);
  }
}
function z(n3) {
  n3 && (n3.__c && (n3.__c.__g |= 4), n3.__k && n3.__k.some(z));
}
function B(t5, r4, i4) {
  for (var f5 = 0; f5 < i4.length; ) E(i4[f5++], i4[f5++], i4[f5++]);
  n.__c && n.__c(r4, t5), t5.some(function(r5) {
    try {
      t5 = r5.__h, r5.__h = [], t5.some(function(n3) {
        n3.call(r5);
      });
    } catch (t6) {
      n.__e(t6, r5.__v);
    }
  });
}
function D(t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, h4, y5, w4, _5, k4, b3, m5, M = i4.props || p, $2 = r4.props, x4 = r4.type;
  if (x4 == "svg" ? u4 = "http://www.w3.org/2000/svg" : x4 == "math" ? u4 = "http://www.w3.org/1998/Math/MathML" : u4 || (u4 = "http://www.w3.org/1999/xhtml"), o5) {
    for (s4 = 0; s4 < o5.length; s4++) if ((_5 = o5[s4]) && (x4 ? _5.localName == x4 : _5.nodeType == 3)) {
      t5 = _5, o5[s4] = null;
      break;
    }
  }
  if (!t5) {
    if (m5 = a5.ownerDocument || document, !x4) return m5.createTextNode($2);
    t5 = m5.createElementNS(u4, x4, $2.is ? $2 : a5), l4 && (n.__m && n.__m(r4, o5), l4 = !1), o5 = null;
  }
  if (x4) {
    if (a5 = x4 == "template" && t5.content || t5, o5 = x4 == "textarea" && $2.defaultValue != null ? null : o5 && d.call(a5.childNodes), !l4 && o5) for (M = {}, s4 = 0; s4 < t5.attributes.length; s4++) M[(_5 = t5.attributes[s4]).name] = _5.value;
    for (s4 in M) _5 = M[s4], s4 == "dangerouslySetInnerHTML" ? y5 = _5 : s4 == "children" || s4 in $2 || s4 == "value" && "defaultValue" in $2 || s4 == "checked" && "defaultChecked" in $2 || P(t5, s4, null, _5, u4);
    for (s4 in $2) _5 = $2[s4], s4 == "children" ? w4 = _5 : s4 == "dangerouslySetInnerHTML" ? h4 = _5 : s4 == "value" ? k4 = _5 : s4 == "checked" ? b3 = _5 : l4 && typeof _5 != "function" || M[s4] === _5 || P(t5, s4, _5, M[s4], u4);
    h4 ? (l4 || y5 && (h4.__html == y5.__html || h4.__html == t5.innerHTML) || (t5.innerHTML = h4.__html), r4.__k = []) : (y5 && (t5.textContent = ""), (x4 == "foreignObject" || u4 == "http://www.w3.org/1998/Math/MathML" && v.test(x4)) && (u4 = "http://www.w3.org/1999/xhtml"), L(a5, w4, r4, i4, f5, u4, o5, e4, o5 ? o5[0] : i4.__k && S(i4, 0), l4, c4), o5 && o5.some(g)), l4 && x4 != "textarea" || (s4 = "value", x4 == "progress" && k4 == null ? t5.removeAttribute(s4) : k4 == null || k4 === t5[s4] && (x4 != "progress" || k4) || P(t5, s4, k4, M[s4], u4), s4 = "checked", b3 != null && b3 != t5[s4] && P(t5, s4, b3, M[s4], u4));
  } else M === $2 || l4 && t5.data == $2 || (t5.data = $2);
  return t5;
}
function E(t5, r4, i4, f5) {
  try {
    typeof t5 == "function" ? r4 ? r4.__x = t5(r4) || 1 : f5 && (f5 = f5.__c || f5.__e) && (r4 = f5.__x) && (f5.__x = null, typeof r4 == "function" ? r4() : t5(null)) : t5.current = r4;
  } catch (t6) {
    n.__e(t6, i4);
  }
}
function F(t5, r4, i4) {
  var f5, u4, o5, e4;
  if (n.unmount && n.unmount(t5), !(f5 = t5.ref) || f5.current && f5.current != t5.__e || E(f5, null, r4, t5), f5 = t5.__c) {
    if (f5.componentWillUnmount) try {
      f5.componentWillUnmount();
    } catch (t6) {
      n.__e(t6, r4);
    }
    f5.__P = f5.__n = null;
  }
  if (f5 = t5.__k) for (e4 = 0; e4 < f5.length; e4++) f5[e4] && F(f5[e4], r4, typeof t5.type != "function" || i4 && !t5.props.__P);
  i4 || ((f5 = t5.__c) && (f5 = f5.__z) && (u4 = V(f5, o5 = [])) && (f5 == t5.__e && o5.some(g), g(u4), g(f5)), g(t5.__e)), t5.__e = t5.__c = t5.__ = null;
}
function G(n3, t5, r4) {
  return this.constructor(n3, r4);
}
function J(t5, r4) {
  var i4, f5, u4, o5;
  n.__ && n.__(t5, r4), r4.nodeType == 9 && (r4 = r4.documentElement), f5 = (i4 = t5 && 32 & t5.__u) ? null : r4.__k, r4.__k = m($, { children: [t5] }), u4 = [], o5 = [], N(r4, r4.__k, f5 || p, p, r4.namespaceURI, f5 ? null : r4.firstChild ? d.call(r4.childNodes) : null, u4, f5 ? f5.__e : r4.firstChild, i4, o5), B(u4, r4.__k, o5), r4.__k.props.children = null;
}
n = { __e: function(n3, t5, r4, i4) {
  for (var f5, o5, e4; t5 = t5.__; ) if ((f5 = t5.__c) && (t5 = f5.__v) && !(1 & f5.__g)) {
    f5.__g |= 4;
    try {
      if ((e4 = (o5 = f5.constructor) && o5.getDerivedStateFromError) && f5.setState(o5.getDerivedStateFromError(n3)), f5.componentDidCatch && (f5.componentDidCatch(n3, i4 || {}), e4 = 1), e4 && 8 & f5.__g) return void (f5.__g |= 2);
    } catch (t6) {
      n3 = t6;
    }
  }
  throw u = 0, n3;
} }, t = 0, r = function(n3) {
  return n3 != null && n3.constructor === h;
}, x.prototype.setState = function(n3, t5) {
  var r4 = this.__s;
  r4 && r4 != this.state || (r4 = this.__s = _({}, this.state)), typeof n3 == "function" && (n3 = n3(_({}, r4), this.props)), n3 && (_(r4, n3), this.__v && (t5 && this.__k.push(t5), C(this)));
}, x.prototype.forceUpdate = function(n3) {
  this.__v && (this.__g |= 4, n3 && this.__h.push(n3), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n3, t5) {
  return n3.__v.__b - t5.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// client/src/i18n/languages.ts
var _a, root = (_a = globalThis.document) == null ? void 0 : _a.documentElement, LANGUAGE = (root == null ? void 0 : root.lang) ?? "en", RIGHT_TO_LEFT = (root == null ? void 0 : root.dir) === "rtl", names = {};
function setLanguages(namesByCode) {
  names = namesByCode;
}
var languages = () => Object.keys(names), languageName = (code) => names[code] ?? code;
function switchLanguage(code) {
  let address = new URL(location.href);
  address.searchParams.set("lang", code), location.replace(address);
}
function tidyAddress() {
  let address = new URL(location.href);
  !address.searchParams.has("lang") || address.searchParams.has("tv") || (address.searchParams.delete("lang"), history.replaceState(history.state, "", address));
}

// node_modules/@formatjs/fast-memoize/index.js
var apply = Reflect.apply, bind = Function.prototype.bind, slice = Array.prototype.slice, stringify = JSON.stringify, create = Object.create, defineProperty = Object.defineProperty, setPrototypeOf = Object.setPrototypeOf;
function memoize(fn, options) {
  let cache = options && options.cache ? options.cache : cacheDefault, serializer = options && options.serializer ? options.serializer : serializerDefault;
  return (options && options.strategy ? options.strategy : strategyDefault)(fn, {
    cache,
    serializer
  });
}
function isPrimitive(value) {
  return value == null || typeof value == "number" || typeof value == "boolean";
}
function monadic(fn, cache, serializer, arg) {
  let cacheKey = isPrimitive(arg) ? arg : serializer(arg), computedValue = cache.get(cacheKey);
  return typeof computedValue > "u" && (computedValue = apply(fn, this, [arg]), cache.set(cacheKey, computedValue)), computedValue;
}
function variadic(fn, cache, serializer) {
  let args = apply(slice, arguments, [3]);
  serializer === serializerDefault && setPrototypeOf(args, null);
  let cacheKey = serializer(args), computedValue = cache.get(cacheKey);
  return typeof computedValue > "u" && (computedValue = apply(fn, this, args), cache.set(cacheKey, computedValue)), computedValue;
}
function assemble(fn, context2, strategy, cache, serialize) {
  return apply(bind, strategy, [
    context2,
    fn,
    cache,
    serialize
  ]);
}
function strategyDefault(fn, options) {
  let strategy = fn.length === 1 ? monadic : variadic;
  return assemble(fn, this, strategy, options.cache.create(), options.serializer);
}
function strategyVariadic(fn, options) {
  return assemble(fn, this, variadic, options.cache.create(), options.serializer);
}
function strategyMonadic(fn, options) {
  return assemble(fn, this, monadic, options.cache.create(), options.serializer);
}
var serializerDefault = function() {
  return setPrototypeOf(arguments, null), stringify(arguments);
}, ObjectWithoutPrototypeCache = class {
  constructor() {
    defineProperty(this, "cache", {
      __proto__: null,
      value: create(null),
      writable: !0,
      enumerable: !0,
      configurable: !0
    });
  }
  get(key) {
    return this.cache[key];
  }
  set(key, value) {
    this.cache[key] = value;
  }
}, cacheDefault = { create: function() {
  return new ObjectWithoutPrototypeCache();
} }, strategies = {
  variadic: strategyVariadic,
  monadic: strategyMonadic
};

// node_modules/@formatjs/icu-skeleton-parser/index.js
var DATE_TIME_REGEX = /(?:[Eec]{1,6}|G{1,5}|[Qq]{1,5}|(?:[yYur]+|U{1,5})|[ML]{1,5}|d{1,2}|D{1,3}|F{1}|[abB]{1,5}|[hkHK]{1,2}|w{1,2}|W{1}|m{1,2}|s{1,2}|[zZOvVxX]{1,4})(?=([^']*'[^']*')*[^']*$)/g;
function parseDateTimeSkeleton(skeleton) {
  let result = {};
  return skeleton.replace(DATE_TIME_REGEX, (match) => {
    let len = match.length;
    switch (match[0]) {
      case "G":
        result.era = len === 4 ? "long" : len === 5 ? "narrow" : "short";
        break;
      case "y":
        result.year = len === 2 ? "2-digit" : "numeric";
        break;
      case "Y":
      case "u":
      case "U":
      case "r":
        throw new RangeError("`Y/u/U/r` (year) patterns are not supported, use `y` instead");
      case "q":
      case "Q":
        throw new RangeError("`q/Q` (quarter) patterns are not supported");
      case "M":
      case "L":
        result.month = [
          "numeric",
          "2-digit",
          "short",
          "long",
          "narrow"
        ][len - 1];
        break;
      case "w":
      case "W":
        throw new RangeError("`w/W` (week) patterns are not supported");
      case "d":
        result.day = ["numeric", "2-digit"][len - 1];
        break;
      case "D":
      case "F":
      case "g":
        throw new RangeError("`D/F/g` (day) patterns are not supported, use `d` instead");
      case "E":
        result.weekday = len === 4 ? "long" : len === 5 ? "narrow" : "short";
        break;
      case "e":
        if (len < 4) throw new RangeError("`e..eee` (weekday) patterns are not supported");
        result.weekday = [
          "short",
          "long",
          "narrow",
          "short"
        ][len - 3];
        break;
      case "c":
        if (len < 4) throw new RangeError("`c..ccc` (weekday) patterns are not supported");
        result.weekday = [
          "short",
          "long",
          "narrow",
          "short"
        ][len - 3];
        break;
      case "a":
        result.hour12 = !0;
        break;
      case "b":
      case "B":
        throw new RangeError("`b/B` (period) patterns are not supported, use `a` instead");
      case "h":
        result.hourCycle = "h12", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "H":
        result.hourCycle = "h23", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "K":
        result.hourCycle = "h11", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "k":
        result.hourCycle = "h24", result.hour = ["numeric", "2-digit"][len - 1];
        break;
      case "j":
      case "J":
      case "C":
        throw new RangeError("`j/J/C` (hour) patterns are not supported, use `h/H/K/k` instead");
      case "m":
        result.minute = ["numeric", "2-digit"][len - 1];
        break;
      case "s":
        result.second = ["numeric", "2-digit"][len - 1];
        break;
      case "S":
      case "A":
        throw new RangeError("`S/A` (second) patterns are not supported, use `s` instead");
      case "z":
        result.timeZoneName = len < 4 ? "short" : "long";
        break;
      case "Z":
      case "O":
      case "v":
      case "V":
      case "X":
      case "x":
        throw new RangeError("`Z/O/v/V/X/x` (timeZone) patterns are not supported, use `z` instead");
    }
    return "";
  }), result;
}
var WHITE_SPACE_REGEX = /[\t-\r \x85\u200E\u200F\u2028\u2029]/i;
function parseNumberSkeletonFromString(skeleton) {
  if (skeleton.length === 0) throw new Error("Number skeleton cannot be empty");
  let stringTokens = skeleton.split(WHITE_SPACE_REGEX).filter((x4) => x4.length > 0), tokens = [];
  for (let stringToken of stringTokens) {
    let stemAndOptions = stringToken.split("/");
    if (stemAndOptions.length === 0) throw new Error("Invalid number skeleton");
    let [stem, ...options] = stemAndOptions;
    for (let option of options) if (option.length === 0) throw new Error("Invalid number skeleton");
    tokens.push({
      stem,
      options
    });
  }
  return tokens;
}
function icuUnitToEcma(unit) {
  return unit.replace(/^(.*?)-/, "");
}
var FRACTION_PRECISION_REGEX = /^\.(?:(0+)(\*)?|(#+)|(0+)(#+))$/g, SIGNIFICANT_PRECISION_REGEX = /^(@+)?(\+|#+)?[rs]?$/g, INTEGER_WIDTH_REGEX = /(\*)(0+)|(#+)(0+)|(0+)/g, CONCISE_INTEGER_WIDTH_REGEX = /^(0+)$/;
function parseSignificantPrecision(str) {
  let result = {};
  return str[str.length - 1] === "r" ? result.roundingPriority = "morePrecision" : str[str.length - 1] === "s" && (result.roundingPriority = "lessPrecision"), str.replace(SIGNIFICANT_PRECISION_REGEX, function(_5, g1, g22) {
    return typeof g22 != "string" ? (result.minimumSignificantDigits = g1.length, result.maximumSignificantDigits = g1.length) : g22 === "+" ? result.minimumSignificantDigits = g1.length : g1[0] === "#" ? result.maximumSignificantDigits = g1.length : (result.minimumSignificantDigits = g1.length, result.maximumSignificantDigits = g1.length + (typeof g22 == "string" ? g22.length : 0)), "";
  }), result;
}
function parseSign(str) {
  switch (str) {
    case "sign-auto":
      return { signDisplay: "auto" };
    case "sign-accounting":
    case "()":
      return { currencySign: "accounting" };
    case "sign-always":
    case "+!":
      return { signDisplay: "always" };
    case "sign-accounting-always":
    case "()!":
      return {
        signDisplay: "always",
        currencySign: "accounting"
      };
    case "sign-except-zero":
    case "+?":
      return { signDisplay: "exceptZero" };
    case "sign-accounting-except-zero":
    case "()?":
      return {
        signDisplay: "exceptZero",
        currencySign: "accounting"
      };
    case "sign-never":
    case "+_":
      return { signDisplay: "never" };
  }
}
function parseConciseScientificAndEngineeringStem(stem) {
  let result;
  if (stem[0] === "E" && stem[1] === "E" ? (result = { notation: "engineering" }, stem = stem.slice(2)) : stem[0] === "E" && (result = { notation: "scientific" }, stem = stem.slice(1)), result) {
    let signDisplay = stem.slice(0, 2);
    if (signDisplay === "+!" ? (result.signDisplay = "always", stem = stem.slice(2)) : signDisplay === "+?" && (result.signDisplay = "exceptZero", stem = stem.slice(2)), !CONCISE_INTEGER_WIDTH_REGEX.test(stem)) throw new Error("Malformed concise eng/scientific notation");
    result.minimumIntegerDigits = stem.length;
  }
  return result;
}
function parseNotationOptions(opt) {
  let result = {}, signOpts = parseSign(opt);
  return signOpts || result;
}
function parseNumberSkeleton(tokens) {
  let result = {};
  for (let token of tokens) {
    switch (token.stem) {
      case "percent":
      case "%":
        result.style = "percent";
        continue;
      case "%x100":
        result.style = "percent", result.scale = 100;
        continue;
      case "currency":
        result.style = "currency", result.currency = token.options[0];
        continue;
      case "group-off":
      case ",_":
        result.useGrouping = !1;
        continue;
      case "precision-integer":
      case ".":
        result.maximumFractionDigits = 0;
        continue;
      case "measure-unit":
        result.style = "unit", result.unit = icuUnitToEcma(token.options[0]);
        continue;
      case "unit":
        result.style = "unit", result.unit = token.options[0];
        continue;
      case "compact-short":
      case "K":
        result.notation = "compact", result.compactDisplay = "short";
        continue;
      case "compact-long":
      case "KK":
        result.notation = "compact", result.compactDisplay = "long";
        continue;
      case "scientific":
        result = {
          ...result,
          notation: "scientific",
          ...token.options.reduce((all, opt) => ({
            ...all,
            ...parseNotationOptions(opt)
          }), {})
        };
        continue;
      case "engineering":
        result = {
          ...result,
          notation: "engineering",
          ...token.options.reduce((all, opt) => ({
            ...all,
            ...parseNotationOptions(opt)
          }), {})
        };
        continue;
      case "notation-simple":
        result.notation = "standard";
        continue;
      case "unit-width-narrow":
        result.currencyDisplay = "narrowSymbol", result.unitDisplay = "narrow";
        continue;
      case "unit-width-short":
        result.currencyDisplay = "code", result.unitDisplay = "short";
        continue;
      case "unit-width-full-name":
        result.currencyDisplay = "name", result.unitDisplay = "long";
        continue;
      case "unit-width-iso-code":
        result.currencyDisplay = "symbol";
        continue;
      case "scale":
        result.scale = parseFloat(token.options[0]);
        continue;
      case "rounding-mode-floor":
        result.roundingMode = "floor";
        continue;
      case "rounding-mode-ceiling":
        result.roundingMode = "ceil";
        continue;
      case "rounding-mode-down":
        result.roundingMode = "trunc";
        continue;
      case "rounding-mode-up":
        result.roundingMode = "expand";
        continue;
      case "rounding-mode-half-even":
        result.roundingMode = "halfEven";
        continue;
      case "rounding-mode-half-down":
        result.roundingMode = "halfTrunc";
        continue;
      case "rounding-mode-half-up":
        result.roundingMode = "halfExpand";
        continue;
      case "integer-width":
        if (token.options.length > 1) throw new RangeError("integer-width stems only accept a single optional option");
        token.options[0].replace(INTEGER_WIDTH_REGEX, function(_5, g1, g22, g32, g4, g5) {
          if (g1) result.minimumIntegerDigits = g22.length;
          else {
            if (g32 && g4) throw new Error("We currently do not support maximum integer digits");
            if (g5) throw new Error("We currently do not support exact integer digits");
          }
          return "";
        });
        continue;
    }
    if (CONCISE_INTEGER_WIDTH_REGEX.test(token.stem)) {
      result.minimumIntegerDigits = token.stem.length;
      continue;
    }
    if (FRACTION_PRECISION_REGEX.test(token.stem)) {
      if (token.options.length > 1) throw new RangeError("Fraction-precision stems only accept a single optional option");
      token.stem.replace(FRACTION_PRECISION_REGEX, function(_5, g1, g22, g32, g4, g5) {
        return g22 === "*" ? result.minimumFractionDigits = g1.length : g32 && g32[0] === "#" ? result.maximumFractionDigits = g32.length : g4 && g5 ? (result.minimumFractionDigits = g4.length, result.maximumFractionDigits = g4.length + g5.length) : (result.minimumFractionDigits = g1.length, result.maximumFractionDigits = g1.length), "";
      });
      let opt = token.options[0];
      opt === "w" ? result = {
        ...result,
        trailingZeroDisplay: "stripIfInteger"
      } : opt && (result = {
        ...result,
        ...parseSignificantPrecision(opt)
      });
      continue;
    }
    if (SIGNIFICANT_PRECISION_REGEX.test(token.stem)) {
      result = {
        ...result,
        ...parseSignificantPrecision(token.stem)
      };
      continue;
    }
    let signOpts = parseSign(token.stem);
    signOpts && (result = {
      ...result,
      ...signOpts
    });
    let conciseScientificAndEngineeringOpts = parseConciseScientificAndEngineeringStem(token.stem);
    conciseScientificAndEngineeringOpts && (result = {
      ...result,
      ...conciseScientificAndEngineeringOpts
    });
  }
  return result;
}

// node_modules/@formatjs/icu-messageformat-parser/index.js
var ErrorKind = /* @__PURE__ */ (function(ErrorKind2) {
  return ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_CLOSING_BRACE = 1] = "EXPECT_ARGUMENT_CLOSING_BRACE", ErrorKind2[ErrorKind2.EMPTY_ARGUMENT = 2] = "EMPTY_ARGUMENT", ErrorKind2[ErrorKind2.MALFORMED_ARGUMENT = 3] = "MALFORMED_ARGUMENT", ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_TYPE = 4] = "EXPECT_ARGUMENT_TYPE", ErrorKind2[ErrorKind2.INVALID_ARGUMENT_TYPE = 5] = "INVALID_ARGUMENT_TYPE", ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_STYLE = 6] = "EXPECT_ARGUMENT_STYLE", ErrorKind2[ErrorKind2.INVALID_NUMBER_SKELETON = 7] = "INVALID_NUMBER_SKELETON", ErrorKind2[ErrorKind2.INVALID_DATE_TIME_SKELETON = 8] = "INVALID_DATE_TIME_SKELETON", ErrorKind2[ErrorKind2.EXPECT_NUMBER_SKELETON = 9] = "EXPECT_NUMBER_SKELETON", ErrorKind2[ErrorKind2.EXPECT_DATE_TIME_SKELETON = 10] = "EXPECT_DATE_TIME_SKELETON", ErrorKind2[ErrorKind2.UNCLOSED_QUOTE_IN_ARGUMENT_STYLE = 11] = "UNCLOSED_QUOTE_IN_ARGUMENT_STYLE", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_OPTIONS = 12] = "EXPECT_SELECT_ARGUMENT_OPTIONS", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_OFFSET_VALUE = 13] = "EXPECT_PLURAL_ARGUMENT_OFFSET_VALUE", ErrorKind2[ErrorKind2.INVALID_PLURAL_ARGUMENT_OFFSET_VALUE = 14] = "INVALID_PLURAL_ARGUMENT_OFFSET_VALUE", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_SELECTOR = 15] = "EXPECT_SELECT_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_SELECTOR = 16] = "EXPECT_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_SELECTOR_FRAGMENT = 17] = "EXPECT_SELECT_ARGUMENT_SELECTOR_FRAGMENT", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_SELECTOR_FRAGMENT = 18] = "EXPECT_PLURAL_ARGUMENT_SELECTOR_FRAGMENT", ErrorKind2[ErrorKind2.INVALID_PLURAL_ARGUMENT_SELECTOR = 19] = "INVALID_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.DUPLICATE_PLURAL_ARGUMENT_SELECTOR = 20] = "DUPLICATE_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.DUPLICATE_SELECT_ARGUMENT_SELECTOR = 21] = "DUPLICATE_SELECT_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.MISSING_OTHER_CLAUSE = 22] = "MISSING_OTHER_CLAUSE", ErrorKind2[ErrorKind2.INVALID_TAG = 23] = "INVALID_TAG", ErrorKind2[ErrorKind2.INVALID_TAG_NAME = 25] = "INVALID_TAG_NAME", ErrorKind2[ErrorKind2.UNMATCHED_CLOSING_TAG = 26] = "UNMATCHED_CLOSING_TAG", ErrorKind2[ErrorKind2.UNCLOSED_TAG = 27] = "UNCLOSED_TAG", ErrorKind2;
})({});
function isLiteralElement(el) {
  return el.type === 0;
}
function isArgumentElement(el) {
  return el.type === 1;
}
function isNumberElement(el) {
  return el.type === 2;
}
function isDateElement(el) {
  return el.type === 3;
}
function isTimeElement(el) {
  return el.type === 4;
}
function isSelectElement(el) {
  return el.type === 5;
}
function isPluralElement(el) {
  return el.type === 6;
}
function isPoundElement(el) {
  return el.type === 7;
}
function isTagElement(el) {
  return el.type === 8;
}
function isNumberSkeleton(el) {
  return !!(el && typeof el == "object" && el.type === 0);
}
function isDateTimeSkeleton(el) {
  return !!(el && typeof el == "object" && el.type === 1);
}
var SPACE_SEPARATOR_REGEX = /[ \xA0\u1680\u2000-\u200A\u202F\u205F\u3000]/, IDENTIFIER_PREFIX_REGEX = /([^\t-\r -\/:-@\[-\^`\{-~\x85\xA0-\xA7\xA9\xAB\xAC\xAE\xB0\xB1\xB6\xBB\xBF\xD7\xF7\u1680\u2000-\u200A\u2010-\u2029\u202F-\u203E\u2041-\u2053\u2055-\u205F\u2190-\u245F\u2500-\u2775\u2794-\u2BFF\u2E00-\u2E7F\u3000-\u3003\u3008-\u3020\u3030\uFD3E\uFD3F\uFE45\uFE46]*)/g, timeData = {
  "001": ["H", "h"],
  419: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  AC: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  AD: ["H", "hB"],
  AE: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  AF: [
    "H",
    "hb",
    "hB",
    "h"
  ],
  AG: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  AI: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  AL: [
    "h",
    "H",
    "hB"
  ],
  AM: ["H", "hB"],
  AO: ["H", "hB"],
  AR: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  AS: ["h", "H"],
  AT: ["H", "hB"],
  AU: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  AW: ["H", "hB"],
  AX: ["H"],
  AZ: [
    "H",
    "hB",
    "h"
  ],
  BA: [
    "H",
    "hB",
    "h"
  ],
  BB: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  BD: [
    "h",
    "hB",
    "H"
  ],
  BE: ["H", "hB"],
  BF: ["H", "hB"],
  BG: [
    "H",
    "hB",
    "h"
  ],
  BH: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  BI: ["H", "h"],
  BJ: ["H", "hB"],
  BL: ["H", "hB"],
  BM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  BN: [
    "hb",
    "hB",
    "h",
    "H"
  ],
  BO: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  BQ: ["H"],
  BR: ["H", "hB"],
  BS: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  BT: ["h", "H"],
  BW: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  BY: ["H", "h"],
  BZ: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CA: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  CC: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CD: ["hB", "H"],
  CF: [
    "H",
    "h",
    "hB"
  ],
  CG: ["H", "hB"],
  CH: [
    "H",
    "hB",
    "h"
  ],
  CI: ["H", "hB"],
  CK: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CL: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  CM: [
    "H",
    "h",
    "hB"
  ],
  CN: [
    "H",
    "hB",
    "hb",
    "h"
  ],
  CO: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  CP: ["H"],
  CR: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  CU: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  CV: ["H", "hB"],
  CW: ["H", "hB"],
  CX: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  CY: [
    "h",
    "H",
    "hb",
    "hB"
  ],
  CZ: ["H"],
  DE: ["H", "hB"],
  DG: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  DJ: ["h", "H"],
  DK: ["H"],
  DM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  DO: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  DZ: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  EA: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  EC: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  EE: ["H", "hB"],
  EG: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  EH: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  ER: ["h", "H"],
  ES: [
    "H",
    "hB",
    "h",
    "hb"
  ],
  ET: [
    "hB",
    "hb",
    "h",
    "H"
  ],
  FI: ["H"],
  FJ: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  FK: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  FM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  FO: ["H", "h"],
  FR: ["H", "hB"],
  GA: ["H", "hB"],
  GB: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GD: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  GE: [
    "H",
    "hB",
    "h"
  ],
  GF: ["H", "hB"],
  GG: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GH: ["h", "H"],
  GI: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GL: ["H", "h"],
  GM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  GN: ["H", "hB"],
  GP: ["H", "hB"],
  GQ: [
    "H",
    "hB",
    "h",
    "hb"
  ],
  GR: [
    "h",
    "H",
    "hb",
    "hB"
  ],
  GS: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  GT: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  GU: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  GW: ["H", "hB"],
  GY: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  HK: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  HN: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  HR: ["H", "hB"],
  HT: ["H", "hB"],
  HU: ["H", "h"],
  IC: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  ID: ["H"],
  IE: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  IL: ["H", "hB"],
  IM: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  IN: ["h", "H"],
  IO: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  IQ: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  IR: ["hB", "H"],
  IS: ["H"],
  IT: ["H", "hB"],
  JE: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  JM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  JO: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  JP: [
    "H",
    "K",
    "h"
  ],
  KE: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  KG: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  KH: [
    "hB",
    "h",
    "H",
    "hb"
  ],
  KI: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  KM: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  KN: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  KP: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  KR: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  KW: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  KY: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  KZ: ["H", "hB"],
  LA: [
    "H",
    "hb",
    "hB",
    "h"
  ],
  LB: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  LC: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  LI: [
    "H",
    "hB",
    "h"
  ],
  LK: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  LR: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  LS: ["h", "H"],
  LT: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  LU: [
    "H",
    "h",
    "hB"
  ],
  LV: [
    "H",
    "hB",
    "hb",
    "h"
  ],
  LY: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  MA: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  MC: ["H", "hB"],
  MD: ["H", "hB"],
  ME: [
    "H",
    "hB",
    "h"
  ],
  MF: ["H", "hB"],
  MG: ["H", "h"],
  MH: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  MK: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  ML: ["H"],
  MM: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  MN: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  MO: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  MP: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  MQ: ["H", "hB"],
  MR: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  MS: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  MT: ["H", "h"],
  MU: ["H", "h"],
  MV: ["H", "h"],
  MW: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  MX: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  MY: [
    "hb",
    "hB",
    "h",
    "H"
  ],
  MZ: ["H", "hB"],
  NA: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  NC: ["H", "hB"],
  NE: ["H"],
  NF: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NG: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NI: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  NL: ["H", "hB"],
  NO: ["H", "h"],
  NP: [
    "H",
    "h",
    "hB"
  ],
  NR: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NU: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  NZ: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  OM: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  PA: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  PE: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  PF: [
    "H",
    "h",
    "hB"
  ],
  PG: ["h", "H"],
  PH: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  PK: [
    "h",
    "hB",
    "H"
  ],
  PL: ["H", "h"],
  PM: ["H", "hB"],
  PN: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  PR: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  PS: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  PT: ["H", "hB"],
  PW: ["h", "H"],
  PY: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  QA: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  RE: ["H", "hB"],
  RO: ["H", "hB"],
  RS: [
    "H",
    "hB",
    "h"
  ],
  RU: ["H"],
  RW: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  SA: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  SB: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  SC: [
    "H",
    "h",
    "hB"
  ],
  SD: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  SE: ["H"],
  SG: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  SH: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  SI: ["H", "hB"],
  SJ: ["H"],
  SK: ["H"],
  SL: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  SM: [
    "H",
    "h",
    "hB"
  ],
  SN: [
    "H",
    "h",
    "hB"
  ],
  SO: ["h", "H"],
  SR: ["H", "hB"],
  SS: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  ST: ["H", "hB"],
  SV: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  SX: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  SY: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  SZ: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  TA: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  TC: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  TD: [
    "h",
    "H",
    "hB"
  ],
  TF: [
    "H",
    "h",
    "hB"
  ],
  TG: ["H", "hB"],
  TH: ["H", "h"],
  TJ: ["H", "h"],
  TL: [
    "H",
    "hB",
    "hb",
    "h"
  ],
  TM: ["H", "h"],
  TN: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  TO: ["h", "H"],
  TR: ["H", "hB"],
  TT: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  TW: [
    "hB",
    "hb",
    "h",
    "H"
  ],
  TZ: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  UA: [
    "H",
    "hB",
    "h"
  ],
  UG: [
    "hB",
    "hb",
    "H",
    "h"
  ],
  UM: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  US: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  UY: [
    "H",
    "h",
    "hB",
    "hb"
  ],
  UZ: [
    "H",
    "hB",
    "h"
  ],
  VA: [
    "H",
    "h",
    "hB"
  ],
  VC: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  VE: [
    "h",
    "H",
    "hB",
    "hb"
  ],
  VG: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  VI: [
    "h",
    "hb",
    "H",
    "hB"
  ],
  VN: ["H", "h"],
  VU: ["h", "H"],
  WF: ["H", "hB"],
  WS: ["h", "H"],
  XK: [
    "H",
    "hB",
    "h"
  ],
  YE: [
    "h",
    "hB",
    "hb",
    "H"
  ],
  YT: ["H", "hB"],
  ZA: [
    "H",
    "h",
    "hb",
    "hB"
  ],
  ZM: ["H", "hB"],
  ZW: ["H", "h"],
  "af-ZA": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "ar-001": [
    "h",
    "hB",
    "hb",
    "H"
  ],
  "ca-ES": [
    "H",
    "h",
    "hB"
  ],
  "en-001": [
    "h",
    "hb",
    "H",
    "hB"
  ],
  "en-HK": [
    "h",
    "hb",
    "H",
    "hB"
  ],
  "en-IL": [
    "H",
    "h",
    "hb",
    "hB"
  ],
  "en-MY": [
    "h",
    "hb",
    "H",
    "hB"
  ],
  "es-BR": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "es-ES": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "es-GQ": [
    "H",
    "h",
    "hB",
    "hb"
  ],
  "fr-CA": [
    "H",
    "h",
    "hB"
  ],
  "gl-ES": [
    "H",
    "h",
    "hB"
  ],
  "gu-IN": [
    "hB",
    "hb",
    "h",
    "H"
  ],
  "hi-IN": [
    "hB",
    "h",
    "H"
  ],
  "it-CH": [
    "H",
    "h",
    "hB"
  ],
  "it-IT": [
    "H",
    "h",
    "hB"
  ],
  "kn-IN": [
    "hB",
    "h",
    "H"
  ],
  "ku-SY": ["H", "hB"],
  "ml-IN": [
    "hB",
    "h",
    "H"
  ],
  "mr-IN": [
    "hB",
    "hb",
    "h",
    "H"
  ],
  "pa-IN": [
    "hB",
    "hb",
    "h",
    "H"
  ],
  "ta-IN": [
    "hB",
    "h",
    "hb",
    "H"
  ],
  "te-IN": [
    "hB",
    "h",
    "H"
  ],
  "zu-ZA": [
    "H",
    "hB",
    "hb",
    "h"
  ]
};
function getBestPattern(skeleton, locale) {
  let skeletonCopy = "";
  for (let patternPos = 0; patternPos < skeleton.length; patternPos++) {
    let patternChar = skeleton.charAt(patternPos);
    if (patternChar === "j") {
      let extraLength = 0;
      for (; patternPos + 1 < skeleton.length && skeleton.charAt(patternPos + 1) === patternChar; )
        extraLength++, patternPos++;
      let hourLen = 1 + (extraLength & 1), dayPeriodLen = extraLength < 2 ? 1 : 3 + (extraLength >> 1), dayPeriodChar = "a", hourChar = getDefaultHourSymbolFromLocale(locale);
      for ((hourChar == "H" || hourChar == "k") && (dayPeriodLen = 0); dayPeriodLen-- > 0; ) skeletonCopy += dayPeriodChar;
      for (; hourLen-- > 0; ) skeletonCopy = hourChar + skeletonCopy;
    } else patternChar === "J" ? skeletonCopy += "H" : skeletonCopy += patternChar;
  }
  return skeletonCopy;
}
function getDefaultHourSymbolFromLocale(locale) {
  var _a3, _b;
  let hourCycle = locale.hourCycle;
  if (hourCycle === void 0) {
    let localeWithHourCycles = locale;
    hourCycle = ((_a3 = localeWithHourCycles.getHourCycles) == null ? void 0 : _a3.call(localeWithHourCycles)[0]) ?? ((_b = localeWithHourCycles.hourCycles) == null ? void 0 : _b[0]);
  }
  if (hourCycle) switch (hourCycle) {
    case "h24":
      return "k";
    case "h23":
      return "H";
    case "h12":
      return "h";
    case "h11":
      return "K";
    default:
      throw new Error("Invalid hourCycle");
  }
  let languageTag = locale.language, regionTag;
  return languageTag !== "root" && (regionTag = locale.maximize().region), (timeData[`${languageTag}-${regionTag}`] || timeData[regionTag || ""] || timeData[languageTag || ""] || timeData[`${languageTag}-001`] || timeData["001"])[0].charAt(0);
}
var SPACE_SEPARATOR_START_REGEX = new RegExp(`^${SPACE_SEPARATOR_REGEX.source}*`), SPACE_SEPARATOR_END_REGEX = new RegExp(`${SPACE_SEPARATOR_REGEX.source}*$`);
function createLocation(start2, end) {
  return {
    start: start2,
    end
  };
}
var hasNativeFromEntries = !!Object.fromEntries, hasTrimStart = !!String.prototype.trimStart, hasTrimEnd = !!String.prototype.trimEnd, fromEntries = hasNativeFromEntries ? Object.fromEntries : function(entries) {
  let obj = {};
  for (let [k4, v4] of entries) obj[k4] = v4;
  return obj;
}, trimStart = hasTrimStart ? function(s4) {
  return s4.trimStart();
} : function(s4) {
  return s4.replace(SPACE_SEPARATOR_START_REGEX, "");
}, trimEnd = hasTrimEnd ? function(s4) {
  return s4.trimEnd();
} : function(s4) {
  return s4.replace(SPACE_SEPARATOR_END_REGEX, "");
}, IDENTIFIER_PREFIX_RE = createIdentifierPrefixRegex();
function createIdentifierPrefixRegex() {
  var _a3;
  try {
    let regex = new RegExp("([^\\p{White_Space}\\p{Pattern_Syntax}]*)", "yu");
    if (((_a3 = regex.exec("a ")) == null ? void 0 : _a3[1]) === "a") return regex;
  } catch {
  }
  return IDENTIFIER_PREFIX_REGEX;
}
function matchIdentifierAtIndex(s4, index) {
  return IDENTIFIER_PREFIX_RE.lastIndex = index, IDENTIFIER_PREFIX_RE.exec(s4)[1] ?? "";
}
function plainTopLevelEndPosition(message) {
  if (message.length === 0) return null;
  let line = 1, column = 1;
  for (let offset = 0; offset < message.length; ) {
    let code = message.charCodeAt(offset);
    switch (code) {
      case 35:
      case 39:
      case 60:
      case 123:
      case 125:
        return null;
    }
    if (code === 10)
      line++, column = 1, offset++;
    else if (column++, code >= 55296 && code <= 56319 && offset + 1 < message.length) {
      let next = message.charCodeAt(offset + 1);
      offset += next >= 56320 && next <= 57343 ? 2 : 1;
    } else offset++;
  }
  return {
    offset: message.length,
    line,
    column
  };
}
var Parser = class {
  constructor(message, options = {}) {
    this.message = message, this.position = {
      offset: 0,
      line: 1,
      column: 1
    }, this.ignoreTag = !!options.ignoreTag, this.locale = options.locale, this.requiresOtherClause = !!options.requiresOtherClause, this.shouldParseSkeletons = !!options.shouldParseSkeletons, this.captureEscapes = !!options.captureEscapes;
  }
  parse() {
    if (this.offset() !== 0) throw Error("parser can only be used once");
    if (this.message.length > 0) {
      let firstCode = this.message.charCodeAt(0);
      if (firstCode !== 35 && firstCode !== 39 && firstCode !== 60 && firstCode !== 123 && firstCode !== 125) {
        let plainEndPosition = plainTopLevelEndPosition(this.message);
        if (plainEndPosition) {
          let start2 = this.clonePosition();
          return this.position = plainEndPosition, {
            val: [{
              type: 0,
              value: this.message,
              ...this.captureEscapes && { rawValue: this.message },
              location: createLocation(start2, this.clonePosition())
            }],
            err: null
          };
        }
      }
    }
    return this.parseMessage(0, "", !1);
  }
  parseMessage(nestingLevel, parentArgType, expectingCloseTag) {
    let elements = [];
    for (; !this.isEOF(); ) {
      let char = this.char();
      if (char === 123) {
        let result = this.parseArgument(nestingLevel, expectingCloseTag);
        if (result.err) return result;
        elements.push(result.val);
      } else {
        if (char === 125 && nestingLevel > 0) break;
        if (char === 35 && (parentArgType === "plural" || parentArgType === "selectordinal")) {
          let position = this.clonePosition();
          this.bump(), elements.push({
            type: 7,
            location: createLocation(position, this.clonePosition())
          });
        } else if (char === 60 && !this.ignoreTag && this.peek() === 47) {
          if (expectingCloseTag) break;
          return this.error(26, createLocation(this.clonePosition(), this.clonePosition()));
        } else if (char === 60 && !this.ignoreTag && _isAlpha(this.peek() || 0)) {
          let result = this.parseTag(nestingLevel, parentArgType);
          if (result.err) return result;
          elements.push(result.val);
        } else {
          let result = this.parseLiteral(nestingLevel, parentArgType);
          if (result.err) return result;
          elements.push(result.val);
        }
      }
    }
    return {
      val: elements,
      err: null
    };
  }
  /**
  * A tag name must start with an ASCII lower/upper case letter. The grammar is based on the
  * [custom element name][] except that a dash is NOT always mandatory and uppercase letters
  * are accepted:
  *
  * ```
  * tag ::= "<" tagName (whitespace)* "/>" | "<" tagName (whitespace)* ">" message "</" tagName (whitespace)* ">"
  * tagName ::= [a-z] (PENChar)*
  * PENChar ::=
  *     "-" | "." | [0-9] | "_" | [a-z] | [A-Z] | #xB7 | [#xC0-#xD6] | [#xD8-#xF6] | [#xF8-#x37D] |
  *     [#x37F-#x1FFF] | [#x200C-#x200D] | [#x203F-#x2040] | [#x2070-#x218F] | [#x2C00-#x2FEF] |
  *     [#x3001-#xD7FF] | [#xF900-#xFDCF] | [#xFDF0-#xFFFD] | [#x10000-#xEFFFF]
  * ```
  *
  * [custom element name]: https://html.spec.whatwg.org/multipage/custom-elements.html#valid-custom-element-name
  * NOTE: We're a bit more lax here since HTML technically does not allow uppercase HTML element but we do
  * since other tag-based engines like React allow it
  */
  parseTag(nestingLevel, parentArgType) {
    let startPosition = this.clonePosition();
    this.bump();
    let tagName = this.parseTagName();
    if (this.bumpSpace(), this.bumpIf("/>")) return {
      val: {
        type: 0,
        value: `<${tagName}/>`,
        location: createLocation(startPosition, this.clonePosition())
      },
      err: null
    };
    if (this.bumpIf(">")) {
      let childrenResult = this.parseMessage(nestingLevel + 1, parentArgType, !0);
      if (childrenResult.err) return childrenResult;
      let children = childrenResult.val, endTagStartPosition = this.clonePosition();
      if (this.bumpIf("</")) {
        if (this.isEOF() || !_isAlpha(this.char())) return this.error(23, createLocation(endTagStartPosition, this.clonePosition()));
        let closingTagNameStartPosition = this.clonePosition();
        return tagName !== this.parseTagName() ? this.error(26, createLocation(closingTagNameStartPosition, this.clonePosition())) : (this.bumpSpace(), this.bumpIf(">") ? {
          val: {
            type: 8,
            value: tagName,
            children,
            location: createLocation(startPosition, this.clonePosition())
          },
          err: null
        } : this.error(23, createLocation(endTagStartPosition, this.clonePosition())));
      } else return this.error(27, createLocation(startPosition, this.clonePosition()));
    } else return this.error(23, createLocation(startPosition, this.clonePosition()));
  }
  /**
  * This method assumes that the caller has peeked ahead for the first tag character.
  */
  parseTagName() {
    let startOffset = this.offset();
    for (this.bump(); !this.isEOF() && _isPotentialElementNameChar(this.char()); ) this.bump();
    return this.message.slice(startOffset, this.offset());
  }
  parseLiteral(nestingLevel, parentArgType) {
    let start2 = this.clonePosition(), value = "";
    for (; ; ) {
      let parseQuoteResult = this.tryParseQuote(parentArgType);
      if (parseQuoteResult) {
        value += parseQuoteResult;
        continue;
      }
      let parseUnquotedResult = this.tryParseUnquoted(nestingLevel, parentArgType);
      if (parseUnquotedResult) {
        value += parseUnquotedResult;
        continue;
      }
      let parseLeftAngleResult = this.tryParseLeftAngleBracket();
      if (parseLeftAngleResult) {
        value += parseLeftAngleResult;
        continue;
      }
      break;
    }
    let location2 = createLocation(start2, this.clonePosition());
    return {
      val: {
        type: 0,
        value,
        location: location2,
        ...this.captureEscapes && { rawValue: this.message.slice(start2.offset, this.offset()) }
      },
      err: null
    };
  }
  tryParseLeftAngleBracket() {
    return !this.isEOF() && this.char() === 60 && (this.ignoreTag || !_isAlphaOrSlash(this.peek() || 0)) ? (this.bump(), "<") : null;
  }
  /**
  * Starting with ICU 4.8, an ASCII apostrophe only starts quoted text if it immediately precedes
  * a character that requires quoting (that is, "only where needed"), and works the same in
  * nested messages as on the top level of the pattern. The new behavior is otherwise compatible.
  */
  tryParseQuote(parentArgType) {
    if (this.isEOF() || this.char() !== 39) return null;
    switch (this.peek()) {
      case 39:
        return this.bump(), this.bump(), "'";
      case 123:
      case 60:
      case 62:
      case 125:
        break;
      case 35:
        if (parentArgType === "plural" || parentArgType === "selectordinal") break;
        return null;
      default:
        return null;
    }
    this.bump();
    let codePoints = [this.char()];
    for (this.bump(); !this.isEOF(); ) {
      let ch = this.char();
      if (ch === 39)
        if (this.peek() === 39)
          codePoints.push(39), this.bump();
        else {
          this.bump();
          break;
        }
      else codePoints.push(ch);
      this.bump();
    }
    return String.fromCodePoint(...codePoints);
  }
  tryParseUnquoted(nestingLevel, parentArgType) {
    if (this.isEOF()) return null;
    let ch = this.char();
    return ch === 60 || ch === 123 || ch === 35 && (parentArgType === "plural" || parentArgType === "selectordinal") || ch === 125 && nestingLevel > 0 ? null : (this.bump(), String.fromCodePoint(ch));
  }
  parseArgument(nestingLevel, expectingCloseTag) {
    let openingBracePosition = this.clonePosition();
    if (this.bump(), this.bumpSpace(), this.isEOF()) return this.error(1, createLocation(openingBracePosition, this.clonePosition()));
    if (this.char() === 125)
      return this.bump(), this.error(2, createLocation(openingBracePosition, this.clonePosition()));
    let value = this.parseIdentifierIfPossible().value;
    if (!value) return this.error(3, createLocation(openingBracePosition, this.clonePosition()));
    if (this.bumpSpace(), this.isEOF()) return this.error(1, createLocation(openingBracePosition, this.clonePosition()));
    switch (this.char()) {
      case 125:
        return this.bump(), {
          val: {
            type: 1,
            value,
            location: createLocation(openingBracePosition, this.clonePosition())
          },
          err: null
        };
      case 44:
        return this.bump(), this.bumpSpace(), this.isEOF() ? this.error(1, createLocation(openingBracePosition, this.clonePosition())) : this.parseArgumentOptions(nestingLevel, expectingCloseTag, value, openingBracePosition);
      default:
        return this.error(3, createLocation(openingBracePosition, this.clonePosition()));
    }
  }
  /**
  * Advance the parser until the end of the identifier, if it is currently on
  * an identifier character. Return an empty string otherwise.
  */
  parseIdentifierIfPossible() {
    let startingPosition = this.clonePosition(), startOffset = this.offset(), value = matchIdentifierAtIndex(this.message, startOffset), endOffset = startOffset + value.length;
    return this.bumpTo(endOffset), {
      value,
      location: createLocation(startingPosition, this.clonePosition())
    };
  }
  parseArgumentOptions(nestingLevel, expectingCloseTag, value, openingBracePosition) {
    let typeStartPosition = this.clonePosition(), argType = this.parseIdentifierIfPossible().value, typeEndPosition = this.clonePosition();
    switch (argType) {
      case "":
        return this.error(4, createLocation(typeStartPosition, typeEndPosition));
      case "number":
      case "date":
      case "time": {
        this.bumpSpace();
        let styleAndLocation = null;
        if (this.bumpIf(",")) {
          this.bumpSpace();
          let styleStartPosition = this.clonePosition(), result = this.parseSimpleArgStyleIfPossible();
          if (result.err) return result;
          let style = trimEnd(result.val);
          if (style.length === 0) return this.error(6, createLocation(this.clonePosition(), this.clonePosition()));
          styleAndLocation = {
            style,
            styleLocation: createLocation(styleStartPosition, this.clonePosition())
          };
        }
        let argCloseResult = this.tryParseArgumentClose(openingBracePosition);
        if (argCloseResult.err) return argCloseResult;
        let location2 = createLocation(openingBracePosition, this.clonePosition());
        if (styleAndLocation && styleAndLocation.style.startsWith("::")) {
          let skeleton = trimStart(styleAndLocation.style.slice(2));
          if (argType === "number") {
            let result = this.parseNumberSkeletonFromString(skeleton, styleAndLocation.styleLocation);
            return result.err ? result : {
              val: {
                type: 2,
                value,
                location: location2,
                style: result.val
              },
              err: null
            };
          } else {
            if (skeleton.length === 0) return this.error(10, location2);
            let dateTimePattern = skeleton;
            this.locale && (dateTimePattern = getBestPattern(skeleton, this.locale));
            let style = {
              type: 1,
              pattern: dateTimePattern,
              location: styleAndLocation.styleLocation,
              parsedOptions: this.shouldParseSkeletons ? parseDateTimeSkeleton(dateTimePattern) : {}
            };
            return {
              val: {
                type: argType === "date" ? 3 : 4,
                value,
                location: location2,
                style
              },
              err: null
            };
          }
        }
        return {
          val: {
            type: argType === "number" ? 2 : argType === "date" ? 3 : 4,
            value,
            location: location2,
            style: (styleAndLocation == null ? void 0 : styleAndLocation.style) ?? null
          },
          err: null
        };
      }
      case "plural":
      case "selectordinal":
      case "select": {
        let typeEndPosition2 = this.clonePosition();
        if (this.bumpSpace(), !this.bumpIf(",")) return this.error(12, createLocation(typeEndPosition2, { ...typeEndPosition2 }));
        this.bumpSpace();
        let identifierAndLocation = this.parseIdentifierIfPossible(), pluralOffset = 0;
        if (argType !== "select" && identifierAndLocation.value === "offset") {
          if (!this.bumpIf(":")) return this.error(13, createLocation(this.clonePosition(), this.clonePosition()));
          this.bumpSpace();
          let result = this.tryParseDecimalInteger(13, 14);
          if (result.err) return result;
          this.bumpSpace(), identifierAndLocation = this.parseIdentifierIfPossible(), pluralOffset = result.val;
        }
        let optionsResult = this.tryParsePluralOrSelectOptions(nestingLevel, argType, expectingCloseTag, identifierAndLocation);
        if (optionsResult.err) return optionsResult;
        let argCloseResult = this.tryParseArgumentClose(openingBracePosition);
        if (argCloseResult.err) return argCloseResult;
        let location2 = createLocation(openingBracePosition, this.clonePosition());
        return argType === "select" ? {
          val: {
            type: 5,
            value,
            options: fromEntries(optionsResult.val),
            location: location2
          },
          err: null
        } : {
          val: {
            type: 6,
            value,
            options: fromEntries(optionsResult.val),
            offset: pluralOffset,
            pluralType: argType === "plural" ? "cardinal" : "ordinal",
            location: location2
          },
          err: null
        };
      }
      default:
        return this.error(5, createLocation(typeStartPosition, typeEndPosition));
    }
  }
  tryParseArgumentClose(openingBracePosition) {
    return this.isEOF() || this.char() !== 125 ? this.error(1, createLocation(openingBracePosition, this.clonePosition())) : (this.bump(), {
      val: !0,
      err: null
    });
  }
  /**
  * See: https://github.com/unicode-org/icu/blob/af7ed1f6d2298013dc303628438ec4abe1f16479/icu4c/source/common/messagepattern.cpp#L659
  */
  parseSimpleArgStyleIfPossible() {
    let nestedBraces = 0, startPosition = this.clonePosition();
    for (; !this.isEOF(); ) switch (this.char()) {
      case 39: {
        this.bump();
        let apostrophePosition = this.clonePosition();
        if (!this.bumpUntil("'")) return this.error(11, createLocation(apostrophePosition, this.clonePosition()));
        this.bump();
        break;
      }
      case 123:
        nestedBraces += 1, this.bump();
        break;
      case 125:
        if (nestedBraces > 0) nestedBraces -= 1;
        else return {
          val: this.message.slice(startPosition.offset, this.offset()),
          err: null
        };
        break;
      default:
        this.bump();
    }
    return {
      val: this.message.slice(startPosition.offset, this.offset()),
      err: null
    };
  }
  parseNumberSkeletonFromString(skeleton, location2) {
    let tokens = [];
    try {
      tokens = parseNumberSkeletonFromString(skeleton);
    } catch {
      return this.error(7, location2);
    }
    return {
      val: {
        type: 0,
        tokens,
        location: location2,
        parsedOptions: this.shouldParseSkeletons ? parseNumberSkeleton(tokens) : {}
      },
      err: null
    };
  }
  /**
  * @param nesting_level The current nesting level of messages.
  *     This can be positive when parsing message fragment in select or plural argument options.
  * @param parent_arg_type The parent argument's type.
  * @param parsed_first_identifier If provided, this is the first identifier-like selector of
  *     the argument. It is a by-product of a previous parsing attempt.
  * @param expecting_close_tag If true, this message is directly or indirectly nested inside
  *     between a pair of opening and closing tags. The nested message will not parse beyond
  *     the closing tag boundary.
  */
  tryParsePluralOrSelectOptions(nestingLevel, parentArgType, expectCloseTag, parsedFirstIdentifier) {
    let hasOtherClause = !1, options = [], parsedSelectors = /* @__PURE__ */ new Set(), { value: selector, location: selectorLocation } = parsedFirstIdentifier;
    for (; ; ) {
      if (selector.length === 0) {
        let startPosition = this.clonePosition();
        if (parentArgType !== "select" && this.bumpIf("=")) {
          let result = this.tryParseDecimalInteger(16, 19);
          if (result.err) return result;
          selectorLocation = createLocation(startPosition, this.clonePosition()), selector = this.message.slice(startPosition.offset, this.offset());
        } else break;
      }
      if (parsedSelectors.has(selector)) return this.error(parentArgType === "select" ? 21 : 20, selectorLocation);
      selector === "other" && (hasOtherClause = !0), this.bumpSpace();
      let openingBracePosition = this.clonePosition();
      if (!this.bumpIf("{")) return this.error(parentArgType === "select" ? 17 : 18, createLocation(this.clonePosition(), this.clonePosition()));
      let fragmentResult = this.parseMessage(nestingLevel + 1, parentArgType, expectCloseTag);
      if (fragmentResult.err) return fragmentResult;
      let argCloseResult = this.tryParseArgumentClose(openingBracePosition);
      if (argCloseResult.err) return argCloseResult;
      options.push([selector, {
        value: fragmentResult.val,
        location: createLocation(openingBracePosition, this.clonePosition())
      }]), parsedSelectors.add(selector), this.bumpSpace(), { value: selector, location: selectorLocation } = this.parseIdentifierIfPossible();
    }
    return options.length === 0 ? this.error(parentArgType === "select" ? 15 : 16, createLocation(this.clonePosition(), this.clonePosition())) : this.requiresOtherClause && !hasOtherClause ? this.error(22, createLocation(this.clonePosition(), this.clonePosition())) : {
      val: options,
      err: null
    };
  }
  tryParseDecimalInteger(expectNumberError, invalidNumberError) {
    let sign = 1, startingPosition = this.clonePosition();
    this.bumpIf("+") || this.bumpIf("-") && (sign = -1);
    let hasDigits = !1, decimal = 0;
    for (; !this.isEOF(); ) {
      let ch = this.char();
      if (ch >= 48 && ch <= 57)
        hasDigits = !0, decimal = decimal * 10 + (ch - 48), this.bump();
      else break;
    }
    let location2 = createLocation(startingPosition, this.clonePosition());
    return hasDigits ? (decimal *= sign, Number.isSafeInteger(decimal) ? {
      val: decimal,
      err: null
    } : this.error(invalidNumberError, location2)) : this.error(expectNumberError, location2);
  }
  offset() {
    return this.position.offset;
  }
  isEOF() {
    return this.offset() === this.message.length;
  }
  clonePosition() {
    return {
      offset: this.position.offset,
      line: this.position.line,
      column: this.position.column
    };
  }
  /**
  * Return the code point at the current position of the parser.
  * Throws if the index is out of bound.
  */
  char() {
    let offset = this.position.offset;
    if (offset >= this.message.length) throw Error("out of bound");
    let code = this.message.codePointAt(offset);
    if (code === void 0) throw Error(`Offset ${offset} is at invalid UTF-16 code unit boundary`);
    return code;
  }
  error(kind, location2) {
    return {
      val: null,
      err: {
        kind,
        message: this.message,
        location: location2
      }
    };
  }
  /** Bump the parser to the next UTF-16 code unit. */
  bump() {
    if (this.isEOF()) return;
    let code = this.char();
    code === 10 ? (this.position.line += 1, this.position.column = 1, this.position.offset += 1) : (this.position.column += 1, this.position.offset += code < 65536 ? 1 : 2);
  }
  /**
  * If the substring starting at the current position of the parser has
  * the given prefix, then bump the parser to the character immediately
  * following the prefix and return true. Otherwise, don't bump the parser
  * and return false.
  */
  bumpIf(prefix) {
    let offset = this.offset();
    if (this.message.slice(offset, offset + prefix.length) === prefix) {
      for (let i4 = 0; i4 < prefix.length; i4++) this.bump();
      return !0;
    }
    return !1;
  }
  /**
  * Bump the parser until the pattern character is found and return `true`.
  * Otherwise bump to the end of the file and return `false`.
  */
  bumpUntil(pattern) {
    let currentOffset = this.offset(), index = this.message.indexOf(pattern, currentOffset);
    return index >= 0 ? (this.bumpTo(index), !0) : (this.bumpTo(this.message.length), !1);
  }
  /**
  * Bump the parser to the target offset.
  * If target offset is beyond the end of the input, bump the parser to the end of the input.
  */
  bumpTo(targetOffset) {
    if (this.offset() > targetOffset) throw Error(`targetOffset ${targetOffset} must be greater than or equal to the current offset ${this.offset()}`);
    for (targetOffset = Math.min(targetOffset, this.message.length); ; ) {
      let offset = this.offset();
      if (offset === targetOffset) break;
      if (offset > targetOffset) throw Error(`targetOffset ${targetOffset} is at invalid UTF-16 code unit boundary`);
      if (this.bump(), this.isEOF()) break;
    }
  }
  /** advance the parser through all whitespace to the next non-whitespace code unit. */
  bumpSpace() {
    for (; !this.isEOF() && _isWhiteSpace(this.char()); ) this.bump();
  }
  /**
  * Peek at the *next* Unicode codepoint in the input without advancing the parser.
  * If the input has been exhausted, then this returns null.
  */
  peek() {
    if (this.isEOF()) return null;
    let code = this.char(), offset = this.offset();
    return this.message.charCodeAt(offset + (code >= 65536 ? 2 : 1)) ?? null;
  }
};
function _isAlpha(codepoint) {
  return codepoint >= 97 && codepoint <= 122 || codepoint >= 65 && codepoint <= 90;
}
function _isAlphaOrSlash(codepoint) {
  return _isAlpha(codepoint) || codepoint === 47;
}
function _isPotentialElementNameChar(c4) {
  return c4 === 45 || c4 === 46 || c4 >= 48 && c4 <= 57 || c4 === 95 || c4 >= 97 && c4 <= 122 || c4 >= 65 && c4 <= 90 || c4 == 183 || c4 >= 192 && c4 <= 214 || c4 >= 216 && c4 <= 246 || c4 >= 248 && c4 <= 893 || c4 >= 895 && c4 <= 8191 || c4 >= 8204 && c4 <= 8205 || c4 >= 8255 && c4 <= 8256 || c4 >= 8304 && c4 <= 8591 || c4 >= 11264 && c4 <= 12271 || c4 >= 12289 && c4 <= 55295 || c4 >= 63744 && c4 <= 64975 || c4 >= 65008 && c4 <= 65533 || c4 >= 65536 && c4 <= 983039;
}
function _isWhiteSpace(c4) {
  return c4 >= 9 && c4 <= 13 || c4 === 32 || c4 === 133 || c4 >= 8206 && c4 <= 8207 || c4 === 8232 || c4 === 8233;
}
function pruneLocation(els) {
  els.forEach((el) => {
    if (delete el.location, isSelectElement(el) || isPluralElement(el)) for (let k4 in el.options)
      delete el.options[k4].location, pruneLocation(el.options[k4].value);
    else isNumberElement(el) && isNumberSkeleton(el.style) || (isDateElement(el) || isTimeElement(el)) && isDateTimeSkeleton(el.style) ? delete el.style.location : isTagElement(el) && pruneLocation(el.children);
  });
}
function parse(message, opts = {}) {
  opts = {
    shouldParseSkeletons: !0,
    requiresOtherClause: !0,
    ...opts
  };
  let result = new Parser(message, opts).parse();
  if (result.err) {
    let error = SyntaxError(ErrorKind[result.err.kind]);
    throw error.location = result.err.location, error.originalMessage = result.err.message, error;
  }
  return opts != null && opts.captureLocation || pruneLocation(result.val), result.val;
}

// node_modules/intl-messageformat/index.js
var FormatError = class extends Error {
  constructor(msg, code, originalMessage) {
    super(msg), this.code = code, this.originalMessage = originalMessage;
  }
  toString() {
    return `[formatjs Error: ${this.code}] ${this.message}`;
  }
}, InvalidValueError = class extends FormatError {
  constructor(variableId, value, options, originalMessage) {
    super(`Invalid values for "${variableId}": "${value}". Options are "${Object.keys(options).join('", "')}"`, "INVALID_VALUE", originalMessage);
  }
}, InvalidValueTypeError = class extends FormatError {
  constructor(value, type, originalMessage) {
    super(`Value for "${value}" must be of type ${type}`, "INVALID_VALUE", originalMessage);
  }
}, MissingValueError = class extends FormatError {
  constructor(variableId, originalMessage) {
    super(`The intl string context variable "${variableId}" was not provided to the string "${originalMessage}"`, "MISSING_VALUE", originalMessage);
  }
};
function mergeLiteral(parts) {
  return parts.length < 2 ? parts : parts.reduce((all, part) => {
    let lastPart = all[all.length - 1];
    return !lastPart || lastPart.type !== 0 || part.type !== 0 ? all.push(part) : lastPart.value += part.value, all;
  }, []);
}
function isFormatXMLElementFn(el) {
  return typeof el == "function";
}
function formatToParts(els, locales, formatters, formats, values, currentPluralValue, originalMessage) {
  if (els.length === 1 && isLiteralElement(els[0])) return [{
    type: 0,
    value: els[0].value
  }];
  let result = [];
  for (let el of els) {
    if (isLiteralElement(el)) {
      result.push({
        type: 0,
        value: el.value
      });
      continue;
    }
    if (isPoundElement(el)) {
      typeof currentPluralValue == "number" && result.push({
        type: 0,
        value: formatters.getNumberFormat(locales).format(currentPluralValue)
      });
      continue;
    }
    let { value: varName } = el;
    if (!(values && varName in values)) throw new MissingValueError(varName, originalMessage);
    let value = values[varName];
    if (isArgumentElement(el)) {
      (!value || typeof value == "string" || typeof value == "number" || typeof value == "bigint") && (value = typeof value == "string" || typeof value == "number" || typeof value == "bigint" ? String(value) : ""), result.push({
        type: typeof value == "string" ? 0 : 1,
        value
      });
      continue;
    }
    if (isDateElement(el)) {
      let style = typeof el.style == "string" ? formats.date[el.style] : isDateTimeSkeleton(el.style) ? el.style.parsedOptions : void 0;
      result.push({
        type: 0,
        value: formatters.getDateTimeFormat(locales, style).format(value)
      });
      continue;
    }
    if (isTimeElement(el)) {
      let style = typeof el.style == "string" ? formats.time[el.style] : isDateTimeSkeleton(el.style) ? el.style.parsedOptions : formats.time.medium;
      result.push({
        type: 0,
        value: formatters.getDateTimeFormat(locales, style).format(value)
      });
      continue;
    }
    if (isNumberElement(el)) {
      let style = typeof el.style == "string" ? formats.number[el.style] : isNumberSkeleton(el.style) ? el.style.parsedOptions : void 0;
      if (style && style.scale) {
        let scale = style.scale || 1;
        if (typeof value == "bigint") {
          if (!Number.isInteger(scale)) throw new TypeError(`Cannot apply fractional scale ${scale} to bigint value. Scale must be an integer when formatting bigint.`);
          value = value * BigInt(scale);
        } else value = value * scale;
      }
      result.push({
        type: 0,
        value: formatters.getNumberFormat(locales, style).format(value)
      });
      continue;
    }
    if (isTagElement(el)) {
      let { children, value: value2 } = el, formatFn = values[value2];
      if (!isFormatXMLElementFn(formatFn)) throw new InvalidValueTypeError(value2, "function", originalMessage);
      let chunks = formatFn(formatToParts(children, locales, formatters, formats, values, currentPluralValue).map((p4) => p4.value));
      Array.isArray(chunks) || (chunks = [chunks]), result.push(...chunks.map((c4) => ({
        type: typeof c4 == "string" ? 0 : 1,
        value: c4
      })));
    }
    if (isSelectElement(el)) {
      let key = value, opt = (Object.prototype.hasOwnProperty.call(el.options, key) ? el.options[key] : void 0) || el.options.other;
      if (!opt) throw new InvalidValueError(el.value, value, Object.keys(el.options), originalMessage);
      result.push(...formatToParts(opt.value, locales, formatters, formats, values));
      continue;
    }
    if (isPluralElement(el)) {
      let exactKey = `=${value}`, opt = Object.prototype.hasOwnProperty.call(el.options, exactKey) ? el.options[exactKey] : void 0;
      if (!opt) {
        if (!Intl.PluralRules) throw new FormatError(`Intl.PluralRules is not available in this environment.
Try polyfilling it using "@formatjs/intl-pluralrules"
`, "MISSING_INTL_API", originalMessage);
        let numericValue2 = typeof value == "bigint" ? Number(value) : value, rule = formatters.getPluralRules(locales, { type: el.pluralType }).select(numericValue2 - (el.offset || 0));
        opt = (Object.prototype.hasOwnProperty.call(el.options, rule) ? el.options[rule] : void 0) || el.options.other;
      }
      if (!opt) throw new InvalidValueError(el.value, value, Object.keys(el.options), originalMessage);
      let numericValue = typeof value == "bigint" ? Number(value) : value;
      result.push(...formatToParts(opt.value, locales, formatters, formats, values, numericValue - (el.offset || 0)));
      continue;
    }
  }
  return mergeLiteral(result);
}
function mergeConfig(c1, c22) {
  return c22 ? {
    ...c1,
    ...c22,
    ...Object.keys(c1).reduce((all, k4) => (all[k4] = {
      ...c1[k4],
      ...c22[k4]
    }, all), {})
  } : c1;
}
function mergeConfigs(defaultConfig, configs) {
  return configs ? Object.keys(defaultConfig).reduce((all, k4) => (all[k4] = mergeConfig(defaultConfig[k4], configs[k4]), all), { ...defaultConfig }) : defaultConfig;
}
function createFastMemoizeCache(store2) {
  return { create() {
    return {
      get(key) {
        return store2[key];
      },
      set(key, value) {
        store2[key] = value;
      }
    };
  } };
}
function createDefaultFormatters(cache = {
  number: {},
  dateTime: {},
  pluralRules: {}
}) {
  return {
    getNumberFormat: memoize((...args) => new Intl.NumberFormat(...args), {
      cache: createFastMemoizeCache(cache.number),
      strategy: strategies.variadic
    }),
    getDateTimeFormat: memoize((...args) => new Intl.DateTimeFormat(...args), {
      cache: createFastMemoizeCache(cache.dateTime),
      strategy: strategies.variadic
    }),
    getPluralRules: memoize((...args) => new Intl.PluralRules(...args), {
      cache: createFastMemoizeCache(cache.pluralRules),
      strategy: strategies.variadic
    })
  };
}
var _a2, IntlMessageFormat = (_a2 = class {
  constructor(message, locales = _a2.defaultLocale, overrideFormats, opts) {
    if (this.formatterCache = {
      number: {},
      dateTime: {},
      pluralRules: {}
    }, this.format = ((values) => {
      let parts = this.formatToParts(values);
      if (parts.length === 1) return parts[0].value;
      let result = parts.reduce((all, part) => (!all.length || part.type !== 0 || typeof all[all.length - 1] != "string" ? all.push(part.value) : all[all.length - 1] += part.value, all), []);
      return result.length <= 1 ? result[0] || "" : result;
    }), this.formatToParts = ((values) => formatToParts(this.ast, this.locales, this.formatters, this.formats, values, void 0, this.message)), this.resolvedOptions = () => {
      var _a3;
      return { locale: ((_a3 = this.resolvedLocale) == null ? void 0 : _a3.toString()) || Intl.NumberFormat.supportedLocalesOf(this.locales)[0] };
    }, this.getAst = () => this.ast, this.locales = locales, this.resolvedLocale = _a2.resolveLocale(locales), typeof message == "string") {
      if (this.message = message, !_a2.__parse) throw new TypeError("IntlMessageFormat.__parse must be set to process `message` of type `string`");
      let { ...parseOpts } = opts || {};
      this.ast = _a2.__parse(message, {
        ...parseOpts,
        locale: this.resolvedLocale
      });
    } else this.ast = message;
    if (!Array.isArray(this.ast)) throw new TypeError("A message must be provided as a String or AST.");
    this.formats = mergeConfigs(_a2.formats, overrideFormats), this.formatters = opts && opts.formatters || createDefaultFormatters(this.formatterCache);
  }
  static get defaultLocale() {
    return _a2.memoizedDefaultLocale || (_a2.memoizedDefaultLocale = new Intl.NumberFormat().resolvedOptions().locale), _a2.memoizedDefaultLocale;
  }
}, _a2.memoizedDefaultLocale = null, _a2.resolveLocale = (locales) => {
  if (typeof Intl.Locale > "u") return;
  let supportedLocales = Intl.NumberFormat.supportedLocalesOf(locales);
  return supportedLocales.length > 0 ? new Intl.Locale(supportedLocales[0]) : new Intl.Locale(typeof locales == "string" ? locales : locales[0]);
}, _a2.__parse = parse, _a2.formats = {
  number: {
    integer: { maximumFractionDigits: 0 },
    currency: { style: "currency" },
    percent: { style: "percent" }
  },
  date: {
    short: {
      month: "numeric",
      day: "numeric",
      year: "2-digit"
    },
    medium: {
      month: "short",
      day: "numeric",
      year: "numeric"
    },
    long: {
      month: "long",
      day: "numeric",
      year: "numeric"
    },
    full: {
      weekday: "long",
      month: "long",
      day: "numeric",
      year: "numeric"
    }
  },
  time: {
    short: {
      hour: "numeric",
      minute: "numeric"
    },
    medium: {
      hour: "numeric",
      minute: "numeric",
      second: "numeric"
    },
    long: {
      hour: "numeric",
      minute: "numeric",
      second: "numeric",
      timeZoneName: "short"
    },
    full: {
      hour: "numeric",
      minute: "numeric",
      second: "numeric",
      timeZoneName: "short"
    }
  }
}, _a2);

// client/src/net/retry.ts
var PAUSES_MS = [300, 1e3, 2e3], pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
async function fetchWithRetries(address, tries = 3) {
  for (let failures = 0; ; failures++)
    try {
      return await fetch(address);
    } catch (error) {
      if (failures + 1 >= tries) throw error;
      await pause(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    }
}

// client/src/i18n/words.ts
var RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufefc]/, RULE_NUMBERS = / ?\([EMBP]\d+(, [EMBP]\d+)*\)/g, catalogue = {}, compiled = /* @__PURE__ */ new Map();
async function loadCatalogue(address) {
  let { messages, languages: languages2 } = await (await fetchWithRetries(address, Number.POSITIVE_INFINITY)).json();
  setCatalogue(messages), setLanguages(languages2);
}
function setCatalogue(messages) {
  catalogue = messages, compiled.clear();
}
function t2(key, ...[params]) {
  return format(key, params ?? {});
}
function worded({ code, params }, english = code) {
  return (code in catalogue ? format(code, params ?? {}) : english).replace(RULE_NUMBERS, "");
}
var listed = (items) => joined(items, "conjunction");
function format(key, params) {
  let message = compiled.get(key) ?? new IntlMessageFormat(catalogue[key], LANGUAGE, {}, { ignoreTag: !0 });
  compiled.set(key, message);
  let values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value == "number" ? value : { toString: () => plain(value) }
  ]);
  return message.formatToParts(Object.fromEntries(values)).map(({ value }) => typeof value == "string" ? value : isolated(String(value))).join("");
}
function plain(value) {
  return typeof value != "object" || value === null ? String(value) : "code" in value ? worded(value) : "or" in value ? joined(value.or, "disjunction") : listed(value);
}
function joined(items, type) {
  return new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, { type }).formatToParts(items.map(plain)).map(({ type: type2, value }) => type2 === "element" ? isolated(value) : value).join("");
}
function isolated(text) {
  return !RIGHT_TO_LEFT && !RIGHT_TO_LEFT_LETTER.test(text) ? text : `${text.includes("⁩") ? RIGHT_TO_LEFT ? "⁧" : "⁦" : "⁨"}${text}⁩`;
}

// client/src/net/api.ts
var LARGEST_FILE = 5e7, Refusal = class extends Error {
  constructor(message, code = "") {
    super(message);
    this.code = code;
  }
};
async function api(path, body) {
  let answer = await (await accepted(path, body)).json().catch(() => null);
  if (answer === null) throw unreachable();
  return answer;
}
async function download(path, name) {
  saveFile(await (await accepted(path)).blob(), name);
}
function saveFile(file, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
async function accepted(path, body) {
  if (body instanceof Blob && body.size > LARGEST_FILE) throw new Refusal(t2("ui.file-too-large"));
  let response = await (body ? fetch(`api/${path}`, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }) : fetchWithRetries(`api/${path}`)).catch(() => null);
  if (response != null && response.ok) return response;
  let refusal = await (response == null ? void 0 : response.json().catch(() => null));
  throw refusal != null && refusal.code ? new Refusal(worded(refusal, refusal.error), refusal.code) : unreachable();
}
var unreachable = () => new Refusal(t2("ui.unreachable"), "ui.unreachable");

// client/src/net/storage.ts
function stored(key, otherwise, area = "localStorage") {
  try {
    return JSON.parse(globalThis[area].getItem(`clew:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}
function store(key, value, area = "localStorage") {
  try {
    value === null ? globalThis[area].removeItem(`clew:${key}`) : globalThis[area].setItem(`clew:${key}`, JSON.stringify(value));
  } catch {
  }
}

// client/src/net/worker.ts
var registerWorker = () => navigator.serviceWorker.register(`service-worker.js?lang=${LANGUAGE}`);
async function installWorker() {
  if (!new URLSearchParams(location.search).has("tv"))
    try {
      if (await registerWorker(), stored("notices-language", LANGUAGE) === LANGUAGE) return;
      await api(`notices/language?lang=${LANGUAGE}`, {}), store("notices-language", LANGUAGE);
    } catch {
    }
}

// node_modules/preact/hooks/dist/hooks.mjs
var t3, r2, u2, o2 = Object.is, i2 = 0, f2 = [], c2 = [], e2 = n, a2 = e2.__r, v2 = e2.diffed, l2 = e2.__c, h2 = e2.unmount;
function m2(n3) {
  var u4 = t3++;
  e2.__h && e2.__h(r2, u4, i2 || n3), i2 = 0;
  var o5 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o5.__[u4] || (o5.__[u4] = {});
}
function s2(n3) {
  return i2 = 1, p2(D2, n3);
}
function p2(n3, t5, u4) {
  var i4, f5 = m2(2);
  return f5.t = n3, f5.__c || (f5.__ = [u4 ? u4(t5) : D2(void 0, t5), function(n4) {
    var t6 = (f5.__N || f5.__)[0], r4 = f5.t(t6, n4);
    o2(t6, r4) || (f5.__N = [r4, f5.__[1]], f5.__c.setState({}));
  }], f5.__c = r2, r2.__f || (r2.__f = !0, r2.shouldComponentUpdate = (i4 = r2.shouldComponentUpdate, function(n4, t6, r4) {
    var u5 = this.__H;
    if (!u5) return !0;
    var f6 = !1, c4 = this.props != n4;
    if (u5.__.some(function(n5) {
      n5.__N && (f6 = !0, o2(n5.__[0], n5.__N[0]) || (c4 = !0));
    }), i4) {
      var e4 = i4.call(this, n4, t6, r4);
      return f6 ? e4 || c4 : e4;
    }
    return !f6 || c4;
  }))), f5.__;
}
function y2(n3, t5) {
  var u4 = m2(3);
  !e2.__s && C2(u4.__H, t5) && (u4.__P = !0, u4.__ = n3, u4.u = t5, r2.__H.__h.push(u4));
}
function d2(n3, t5) {
  var u4 = m2(4);
  !e2.__s && C2(u4.__H, t5) && (u4.__P = !1, u4.__ = n3, u4.u = t5, r2.__h.push(u4));
}
function _2(n3) {
  return i2 = 5, A2(function() {
    return { current: n3 };
  }, []);
}
function A2(n3, t5) {
  var r4 = m2(7);
  return C2(r4.__H, t5) && (r4.__ = n3(), r4.__H = t5), r4.__;
}
function j2() {
  for (var n3 = m2(11), t5 = r2.__v; !n3.__; ) {
    var u4 = t5.__c || t5, o5 = u4.__m || !t5.__ && (u4.__m = ["P0", 0]);
    o5 && (n3.__ = o5[0] + "-" + o5[1]++), t5 = t5.__;
  }
  return n3.__;
}
function x2(n3) {
  for (var t5, r4 = [], u4 = function() {
    try {
      z2(t5);
    } catch (u5) {
      n3 ? e2.__e(u5, { __: (t5 = t5.__P) && t5.__v }) : (t5.__c = function() {
        throw u5;
      }, r4.push(t5));
    }
  }; t5 = c2.shift(); ) u4();
  c2 = r4;
}
function O2() {
  var n3;
  do
    for (x2(1); n3 = f2.shift(); ) {
      var t5 = n3.__H;
      if (n3.__P && t5) try {
        t5.__h.some(z2), t5.__h.some(B2), t5.__h = [];
      } catch (r4) {
        t5.__h = [], e2.__e(r4, n3.__v);
      }
    }
  while (c2.length);
}
e2.__k = x2, e2.__r = function(n3) {
  a2 && a2(n3);
  var u4 = n3.__c, o5 = u4.__H;
  o5 && (r2 == u4 ? u4.__h = [] : (o5.__h.some(z2), o5.__h.some(B2)), o5.__h = [], o5.__.some(function(n4) {
    n4.__N && (n4.__ = n4.__N), n4.u = n4.__N = void 0;
  })), r2 = u4, t3 = 0;
}, e2.diffed = function(n3) {
  v2 && v2(n3);
  var t5 = n3.__c;
  t5 && t5.__H && (t5.__H.__h.length && k2(f2.push(t5)), t5.__H.__.some(function(n4) {
    n4.u && (n4.__H = n4.u);
  })), r2 = null;
}, e2.__c = function(n3, t5) {
  t5.some(function(n4) {
    try {
      n4.__h.some(z2), n4.__h = n4.__h.filter(function(n5) {
        return !n5.__ || B2(n5);
      });
    } catch (t6) {
      n4.__h = [function() {
        throw t6;
      }];
    }
  }), l2 && l2(n3, t5);
}, e2.unmount = function(n3) {
  h2 && h2(n3);
  var t5, r4, u4 = n3.__c;
  u4 && u4.__H && (u4.__H.__.some(function(u5) {
    try {
      if (u5.__P && u5.__c) {
        if (r4 === void 0) {
          for (r4 = n3.__; r4 && (!r4.__c || !r4.__c.__P); ) r4 = r4.__;
          r4 = r4 && r4.__c;
        }
        u5.__P = r4, k2(c2.push(u5));
      } else z2(u5);
    } catch (n4) {
      t5 = n4;
    }
  }), u4.__H = void 0, t5 && e2.__e(t5, u4.__v));
};
var P2 = typeof requestAnimationFrame == "function";
function g2(n3) {
  var t5 = function() {
    clearTimeout(r4), P2 && cancelAnimationFrame(u4), setTimeout(n3);
  }, r4 = setTimeout(t5, 35), u4 = P2 && requestAnimationFrame(t5);
}
function k2(n3) {
  n3 != 1 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n3) {
  var t5 = n3.__c;
  typeof t5 == "function" && (n3.__c = void 0, t5());
}
function B2(n3) {
  n3.__c = n3.__();
}
function C2(n3, t5) {
  return !n3 || n3.length != t5.length || t5.some(function(t6, r4) {
    return !o2(t6, n3[r4]);
  });
}
function D2(n3, t5) {
  return typeof t5 == "function" ? t5(n3) : t5;
}

// node_modules/@preact/signals-core/dist/signals-core.module.js
var i3 = /* @__PURE__ */ Symbol.for("preact-signals");
function t4() {
  if (e3 > 1)
    e3--;
  else {
    var i4, t5 = !1;
    for ((function() {
      var i5 = c3;
      for (c3 = void 0; i5 !== void 0; ) {
        var t6 = i5.S;
        if (t6.v === i5.v) for (var n4 = t6.t; n4 !== void 0; n4 = n4.x) n4.i === i5.i && (n4.i = t6.i);
        i5 = i5.o;
      }
    })(); v3 !== void 0; ) {
      var n3 = v3;
      for (v3 = void 0, h3++; n3 !== void 0; ) {
        var r4 = n3.u;
        if (n3.u = void 0, n3.f &= -3, !(8 & n3.f) && w2(n3)) try {
          n3.c();
        } catch (n4) {
          t5 || (i4 = n4, t5 = !0);
        }
        n3 = r4;
      }
    }
    if (h3 = 0, e3--, t5) throw i4;
  }
}
function n2(i4) {
  if (e3 > 0) return i4();
  u3 = ++s3, e3++;
  try {
    return i4();
  } finally {
    t4();
  }
}
var r3, o3 = void 0;
function f3(i4) {
  var t5 = o3, n3 = r3;
  o3 = void 0, r3 = void 0;
  try {
    return i4();
  } finally {
    o3 = t5, r3 = n3;
  }
}
var v3 = void 0, e3 = 0, h3 = 0, s3 = 0, u3 = 0, c3 = void 0, a3 = 0;
function d3(i4) {
  if (o3 !== void 0) {
    var t5 = i4.n;
    if (t5 === void 0 || t5.t !== o3)
      return t5 = { i: 0, S: i4, p: o3.s, n: void 0, t: o3, e: void 0, x: void 0, r: t5 }, o3.s !== void 0 && (o3.s.n = t5), o3.s = t5, i4.n = t5, 32 & o3.f && i4.S(t5), t5;
    if (t5.i === -1)
      return t5.i = 0, t5.n !== void 0 && (t5.n.p = t5.p, t5.p !== void 0 && (t5.p.n = t5.n), t5.p = o3.s, t5.n = void 0, o3.s.n = t5, o3.s = t5), t5;
  }
}
function l3(i4, t5) {
  this.v = i4, this.i = 0, this.n = void 0, this.t = void 0, this.l = 0, this.W = t5 == null ? void 0 : t5.watched, this.Z = t5 == null ? void 0 : t5.unwatched, this.name = t5 == null ? void 0 : t5.name;
}
l3.prototype.brand = i3;
l3.prototype.h = function() {
  return !0;
};
l3.prototype.S = function(i4) {
  var t5 = this, n3 = this.t;
  n3 !== i4 && i4.e === void 0 && (i4.x = n3, this.t = i4, n3 !== void 0 ? n3.e = i4 : f3(function() {
    var i5;
    (i5 = t5.W) == null || i5.call(t5);
  }));
};
l3.prototype.U = function(i4) {
  var t5 = this;
  if (this.t !== void 0) {
    var n3 = i4.e, r4 = i4.x;
    n3 !== void 0 && (n3.x = r4, i4.e = void 0), r4 !== void 0 && (r4.e = n3, i4.x = void 0), i4 === this.t && (this.t = r4, r4 === void 0 && f3(function() {
      var i5;
      (i5 = t5.Z) == null || i5.call(t5);
    }));
  }
};
l3.prototype.subscribe = function(i4) {
  var t5 = this;
  return x3(function() {
    var n3 = t5.value;
    f3(function() {
      return i4(n3);
    });
  }, { name: "sub" });
};
l3.prototype.valueOf = function() {
  return this.value;
};
l3.prototype.toString = function() {
  return this.value + "";
};
l3.prototype.toJSON = function() {
  return this.value;
};
l3.prototype.peek = function() {
  var i4 = this;
  return f3(function() {
    return i4.value;
  });
};
Object.defineProperty(l3.prototype, "value", { get: function() {
  var i4 = d3(this);
  return i4 !== void 0 && (i4.i = this.i), this.v;
}, set: function(i4) {
  if (i4 !== this.v) {
    if (h3 > 100) throw new Error("Cycle detected");
    (function(i5) {
      e3 !== 0 && h3 === 0 && i5.l !== u3 && (i5.l = u3, c3 = { S: i5, v: i5.v, i: i5.i, o: c3 });
    })(this), this.v = i4, this.i++, a3++, e3++;
    try {
      for (var n3 = this.t; n3 !== void 0; n3 = n3.x) n3.t.N();
    } finally {
      t4();
    }
  }
} });
function y3(i4, t5) {
  return new l3(i4, t5);
}
function w2(i4) {
  for (var t5 = i4.s; t5 !== void 0; t5 = t5.n) if (t5.S.i !== t5.i || !t5.S.h() || t5.S.i !== t5.i) return !0;
  return !1;
}
function b(i4) {
  for (var t5 = i4.s; t5 !== void 0; t5 = t5.n) {
    var n3 = t5.S.n;
    if (n3 !== void 0 && (t5.r = n3), t5.S.n = t5, t5.i = -1, t5.n === void 0) {
      i4.s = t5;
      break;
    }
  }
}
function _3(i4) {
  for (var t5 = i4.s, n3 = void 0; t5 !== void 0; ) {
    var r4 = t5.p;
    t5.i === -1 ? (t5.S.U(t5), r4 !== void 0 && (r4.n = t5.n), t5.n !== void 0 && (t5.n.p = r4)) : n3 = t5, t5.S.n = t5.r, t5.r !== void 0 && (t5.r = void 0), t5 = r4;
  }
  i4.s = n3;
}
function j3(i4, t5) {
  l3.call(this, void 0, t5), this.x = i4, this.s = void 0, this.g = a3 - 1, this.f = 4;
}
j3.prototype = new l3();
j3.prototype.h = function() {
  if (this.f &= -3, 1 & this.f) return !1;
  if ((36 & this.f) == 32 || (this.f &= -5, this.g === a3)) return !0;
  if (this.g = a3, this.f |= 1, this.i > 0 && !w2(this))
    return this.f &= -2, !0;
  var i4 = o3;
  try {
    b(this), o3 = this;
    var t5 = this.x();
    (16 & this.f || this.v !== t5 || this.i === 0) && (this.v = t5, this.f &= -17, this.i++);
  } catch (i5) {
    this.v = i5, this.f |= 16, this.i++;
  }
  return o3 = i4, _3(this), this.f &= -2, !0;
};
j3.prototype.S = function(i4) {
  if (this.t === void 0) {
    this.f |= 36;
    for (var t5 = this.s; t5 !== void 0; t5 = t5.n) t5.S.S(t5);
  }
  l3.prototype.S.call(this, i4);
};
j3.prototype.U = function(i4) {
  if (this.t !== void 0 && (l3.prototype.U.call(this, i4), this.t === void 0)) {
    this.f &= -33;
    for (var t5 = this.s; t5 !== void 0; t5 = t5.n) t5.S.U(t5);
  }
};
j3.prototype.N = function() {
  if (!(2 & this.f)) {
    this.f |= 6;
    for (var i4 = this.t; i4 !== void 0; i4 = i4.x) i4.t.N();
  }
};
Object.defineProperty(j3.prototype, "value", { get: function() {
  if (1 & this.f) throw new Error("Cycle detected");
  var i4 = d3(this);
  if (this.h(), i4 !== void 0 && (i4.i = this.i), 16 & this.f) throw this.v;
  return this.v;
} });
function p3(i4, t5) {
  return new j3(i4, t5);
}
function O3(i4) {
  var n3 = i4.j;
  if (i4.j = void 0, typeof n3 == "function") {
    e3++;
    var r4 = o3;
    o3 = void 0;
    try {
      n3();
    } catch (t5) {
      throw i4.x = void 0, i4.f &= -2, i4.f |= 8, m3(i4), t5;
    } finally {
      o3 = r4, t4();
    }
  }
}
function m3(i4) {
  for (var t5 = i4.s; t5 !== void 0; t5 = t5.n) t5.S.U(t5);
  i4.s = void 0, O3(i4);
}
function g3(i4) {
  if (o3 !== this) throw new Error("Out-of-order effect");
  _3(this), o3 = i4, this.f &= -2;
  try {
    8 & this.f && m3(this);
  } finally {
    t4();
  }
}
function S2(i4, t5) {
  this.x = i4, this.j = void 0, this.s = void 0, this.u = void 0, this.f = 32, this.name = t5 == null ? void 0 : t5.name, r3 && r3.push(this);
}
S2.prototype.c = function() {
  var i4 = this.S();
  try {
    if (8 & this.f || this.x === void 0) return;
    var t5 = this.x();
    typeof t5 == "function" && (this.j = t5);
  } finally {
    i4();
  }
};
S2.prototype.S = function() {
  if (1 & this.f) throw new Error("Cycle detected");
  this.f |= 1, this.f &= -9, O3(this), b(this), e3++;
  var i4 = o3;
  return o3 = this, g3.bind(this, i4);
};
S2.prototype.N = function() {
  2 & this.f || (this.f |= 2, this.u = v3, v3 = this);
};
S2.prototype.d = function() {
  this.x = void 0, this.f |= 8, 1 & this.f || m3(this);
};
S2.prototype.dispose = function() {
  this.d();
};
function x3(i4, t5) {
  var n3 = new S2(i4, t5);
  try {
    n3.c();
  } catch (i5) {
    throw n3.d(), i5;
  }
  var r4 = n3.d.bind(n3);
  return r4[Symbol.dispose] = r4, r4;
}

// node_modules/@preact/signals/dist/signals.module.js
var m4, y4, _4, b2 = typeof window < "u" && !!window.__PREACT_SIGNALS_DEVTOOLS__;
var w3 = [];
x3(function() {
  m4 = this.N;
})();
function k3(n3, i4) {
  n[n3] = i4.bind(null, n[n3] || function() {
  });
}
function A3(n3) {
  if (_4) {
    var i4 = _4;
    _4 = void 0, i4();
  }
  _4 = n3 && n3.S();
}
function q(n3) {
  var i4 = this, r4 = n3.data, t5 = useSignal(r4);
  t5.name = "ReactiveDom", t5.value = r4;
  var e4 = A2(function() {
    for (var n4 = i4, r5 = i4.__v; r5 = r5.__; ) if (r5.__c) {
      r5.__c.__$f |= 4;
      break;
    }
    var f5 = p3(function() {
      var n5 = t5.value.value;
      return n5 === 0 ? 0 : n5 === !0 ? "" : n5 || "";
    }), e5 = p3(function() {
      return !Array.isArray(f5.value) && !r(f5.value);
    }), u5 = x3(function() {
      if (this.N = C3, e5.value) {
        var i5 = f5.value;
        n4.__v && n4.__v.__e && n4.__v.__e.nodeType === 3 && (n4.__v.__e.data = i5);
      }
    }), a6 = i4.__$u.d;
    return i4.__$u.d = function() {
      u5(), a6.call(this);
    }, [e5, f5];
  }, []), u4 = e4[0], a5 = e4[1];
  return u4.value ? a5.peek() : a5.value;
}
q.displayName = "ReactiveTextNode";
Object.defineProperties(l3.prototype, { constructor: { configurable: !0, value: k($, null).constructor }, type: { configurable: !0, value: q }, props: { configurable: !0, get: function() {
  var n3 = this;
  return { data: { get value() {
    return n3.value;
  } } };
} }, __b: { configurable: !0, value: 1 } });
k3("__b", function(n3, i4) {
  if (A3(), y4 = void 0, typeof i4.type == "string") {
    var r4, t5 = i4.props;
    for (var o5 in t5) if (o5 !== "children") {
      var f5 = t5[o5];
      f5 instanceof l3 && (r4 || (i4.__np = r4 = {}), r4[o5] = f5, t5[o5] = f5.peek());
    }
  }
  n3(i4);
});
k3("__r", function(n3, r4) {
  if (n3(r4), r4.type !== $) {
    A3();
    var t5, o5 = r4.__c;
    o5 && (o5.__$f &= -2, (t5 = o5.__$u) === void 0 && (o5.__$u = t5 = (function(n4, i4) {
      var r5;
      return x3(function() {
        r5 = this;
      }, { name: i4 }), r5.c = n4, r5;
    })(/* @__PURE__ */ (function(n4) {
      return function() {
        var i4;
        b2 && ((i4 = this.y) == null || i4.call(this)), n4.__$f |= 1, n4.setState({});
      };
    })(o5), typeof r4.type == "function" ? r4.type.displayName || r4.type.name : ""))), y4 = o5, A3(t5);
  }
});
k3("__e", function(n3, i4, r4, t5) {
  A3(), y4 = void 0, n3(i4, r4, t5);
});
k3("diffed", function(n3, i4) {
  A3(), y4 = void 0;
  var r4;
  if (typeof i4.type == "string" && (r4 = i4.__e)) {
    var t5 = i4.__np, o5 = i4.props, f5 = r4.U;
    if (f5) for (var e4 in f5) {
      var u4 = f5[e4];
      u4 === void 0 || t5 && e4 in t5 || (u4.d(), f5[e4] = void 0);
    }
    if (t5) {
      f5 || (f5 = {}, r4.U = f5);
      for (var a5 in t5) {
        var c4 = f5[a5], v4 = t5[a5];
        c4 === void 0 ? (c4 = S3(r4, a5, v4, o5), f5[a5] = c4) : c4.o(v4, o5);
      }
    }
  }
  n3(i4);
});
function S3(n3, i4, r4, t5) {
  var o5 = i4 in n3 && n3.ownerSVGElement === void 0, f5 = y3(r4);
  return { o: function(n4, i5) {
    f5.value = n4, t5 = i5;
  }, d: x3(function() {
    this.N = C3;
    var r5 = f5.value.value;
    t5[i4] !== r5 && (t5[i4] = r5, o5 ? n3[i4] = r5 : r5 != null && (r5 !== !1 || i4[4] === "-") ? n3.setAttribute(i4, r5) : n3.removeAttribute(i4));
  }) };
}
k3("unmount", function(n3, i4) {
  if (typeof i4.type == "string") {
    var r4 = i4.__e;
    if (r4) {
      var t5 = r4.U;
      if (t5) {
        r4.U = void 0;
        for (var o5 in t5) {
          var f5 = t5[o5];
          f5 && f5.d();
        }
      }
    }
    var e4 = i4.__np;
    if (e4) {
      var u4 = i4.props;
      for (var a5 in e4) u4[a5] = e4[a5];
    }
    i4.__np = void 0;
  } else {
    var c4 = i4.__c;
    if (c4) {
      c4.__$f |= 8;
      var v4 = c4.__$u;
      v4 && (c4.__$u = void 0, v4.d());
      var s4 = c4.__$m;
      if (s4) {
        c4.__$m = void 0;
        for (var l4; l4 = s4.pop(); ) l4[Symbol.dispose] && l4[Symbol.dispose]();
      }
    }
  }
  n3(i4);
});
k3("__k", function(n3) {
  return f3(n3);
});
k3("__h", function(n3, i4, r4, t5) {
  t5 < 3 && (i4.__$f |= 2), n3(i4, r4, t5);
});
x.prototype.shouldComponentUpdate = function(n3, i4) {
  if (this.__R) return !0;
  var r4 = this.__$u, t5 = r4 && r4.s !== void 0;
  for (var o5 in i4) return !0;
  if (this.__f || typeof this.u == "boolean" && this.u === !0) {
    var f5 = 2 & this.__$f;
    if (!(t5 || f5 || 4 & this.__$f) || 1 & this.__$f) return !0;
  } else if (!(t5 || 4 & this.__$f) || 3 & this.__$f) return !0;
  for (var e4 in n3) if (e4 !== "__source" && n3[e4] !== this.props[e4]) return !0;
  for (var u4 in this.props) if (!(u4 in n3)) return !0;
  return !1;
};
function useSignal(n3, i4) {
  return A2(function() {
    return y3(n3, i4);
  }, []);
}
var F2 = function(n3) {
  queueMicrotask(function() {
    queueMicrotask(n3);
  });
};
function j4() {
  n2(function() {
    for (var n3; n3 = w3.shift(); ) m4.call(n3);
  });
}
function C3() {
  w3.push(this) === 1 && (n.requestAnimationFrame || F2)(j4);
}

// client/src/themes/preferences.ts
var DEFAULTS = {
  theme: "night",
  plain: !1,
  sound: !1,
  music: !1,
  soundOffered: !1,
  autoWalk: !0
};
function readPreferences() {
  let saved = stored("preferences", {}), notebook = saved.theme === "notebook" || saved.theme === "light";
  return { ...DEFAULTS, ...saved, theme: notebook ? "notebook" : "night" };
}
var preferences = y3(readPreferences()), showsMinotaur = y3(!1), disguised = p3(() => preferences.value.plain && showsMinotaur.value), theme = p3(() => disguised.value ? "notebook" : preferences.value.theme);
function prefer(changes) {
  preferences.value = { ...preferences.value, ...changes }, store("preferences", preferences.value);
}
var still = () => theme.peek() === "notebook" || matchMedia("(prefers-reduced-motion: reduce)").matches;
function followTheme() {
  x3(() => {
    document.documentElement.dataset.theme = theme.value;
  }), addEventListener("storage", () => {
    preferences.value = readPreferences();
  });
}

// client/src/art/figures.svg
var figures_default = `<svg xmlns="http://www.w3.org/2000/svg">
<symbol id="figure-minotaur" viewBox="0 0 200 200" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M100 108c-20 0-32 8-46 20-30 0-46 20-45 44q-6 12-5 28h192q1-16-5-28c1-24-15-44-45-44-14-12-26-20-46-20z"/><g id="minotaur-half"><path d="M21 164q5-21 29-23m-10 59q-2-15 5-27m8 9q20 15 42 4m-76 1q6-9 14-7m25-28q8 10 18 12" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M70 62c-30 4-58-12-56-56 12 26 32 32 62 32z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M46 36l-7 19m18-16l-4 21" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M62 72c-16-8-32-2-40 10 12 10 28 10 42 4z"/><path d="M34 81c8-4 16-4 24-1" fill="none" stroke="#d9632f" stroke-width="3"/></g><use href="#minotaur-half" transform="matrix(-1 0 0 1 200 0)"/><path d="M100 28c-24 0-42 14-42 42 0 22 10 36 14 56h56c4-20 14-34 14-56 0-28-18-42-42-42z"/><path d="M100 103c-22 0-36 8-36 25 0 16 14 24 36 24 22 0 36-8 36-24 0-17-14-25-36-25z" fill="#d9632f" stroke="#1d1420" stroke-width="4"/><g id="minotaur-face"><path d="M100 44c-6-10-19-2-12 7m-4-7c-9-4-15 6-7 11m23 1q-4 7-10 4" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M66 74l26 13c-8 10-25 7-26-13z" fill="#fbefd5"/><circle cx="81" cy="84" r="5"/><path d="M64 67l29 14" fill="none" stroke="#d9632f" stroke-width="4"/><path d="M78 117c10-3 17 14 9 17-7 2-15-14-9-17z"/></g><use href="#minotaur-face" transform="matrix(-1 0 0 1 200 0)"/><path d="M92 97q8-3 16 0" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M87 131a18 19 0 1 0 26 0" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M87 131a18 19 0 1 0 26 0" fill="none" stroke="#f6b93b" stroke-width="6"/>
</symbol>
<symbol id="figure-sphinx" viewBox="0 0 200 200" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 180c-36 4-42-24-28-38" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M19 144c-3-13 7-21 20-20-2 11-5 23-20 20z"/><path d="M46 190c-14-30 8-56 46-66l26-44h30c14 16 14 38 6 56l-1 41c12 0 17 5 17 13h-33l-7-42c-6 8-14 12-22 14l-5 16c11 0 16 4 16 12z"/><path d="M62 154c14-16 42-4 30 22m15 8v4m51-4v4m-26-56q-1 8 2 14" fill="none" stroke="#d9632f" stroke-width="3"/><path d="M126 122q-22 11-39 1-19 1-28-14-16-5-18-22-11-11-6-28c-5-27 17-47 39-42 18 5 16 25 2 26 0 26 24 35 48 47z" fill="#f6b93b" stroke="#1d1420" stroke-width="4"/><path d="M87 123q12 0 22-5m-50-9q22 8 46 3m-64-25q26 20 63 17m-69-45q22 32 72 38m-31-54c-8 0-10-8-5-11m-17 8q0 34 44 49" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M126 86c-22 0-32 18-22 38q20 2 26-12z" fill="#d9632f" stroke="#1d1420" stroke-width="3"/><path d="M108 101l14 3m-14 7h15m-9-18l9 5" fill="none" stroke="#1d1420" stroke-width="2"/><path d="M134 34h24l2 14 8 13-7 3 1 5-2 2c1 9-4 11-12 10l2 11h-22z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><path d="M162 41c0-17-15-23-29-21-18 4-20 22-18 38l-3 34h18c6-14 2-28 8-42 8-1 13-6 24-9z"/><path d="M130 29l-2-15 9 6 4-12 7 12 9-5-2 15z" fill="#f6b93b" stroke="#1d1420" stroke-width="3"/><path d="M118 44q22 0 37-14" fill="none" stroke="#f6b93b" stroke-width="5"/><path d="M121 56c3 8-3 18-1 28m8-30c2 10-3 18-1 30" fill="none" stroke="#d9632f" stroke-width="2"/><path d="M144 55q7-7 13 0-6 5-13 0z"/><path d="M152 68q4 4 9 2m-16-21q6-3 11-1" fill="none" stroke="#1d1420" stroke-width="2"/><circle cx="137" cy="64" r="3" fill="#f6b93b" stroke="#1d1420" stroke-width="2"/><path d="M134 101q10 4 20-3" fill="none" stroke="#f6b93b" stroke-width="5" stroke-dasharray="0 7"/>
</symbol>
<symbol id="figure-treasure" viewBox="0 0 200 200" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<g id="treasure-half"><path d="M72 50c-46-16-50 42-16 52" fill="none" stroke="#1d1420" stroke-width="16"/><path d="M72 50c-46-16-50 42-16 52" fill="none" stroke="#f6b93b" stroke-width="7"/></g><use href="#treasure-half" transform="matrix(-1 0 0 1 200 0)"/><path d="M100 22h-38c0 12 15 12 15 34-25 10-33 34-27 58 6 24 28 40 36 54q-4 8-16 11v7h60v-7q-12-3-16-11c8-14 30-30 36-54 6-24-2-48-27-58 0-22 15-22 15-34h-38z" fill="#f6b93b" stroke="#1d1420" stroke-width="5"/><path d="M50 88h100q4 18-5 38h-90q-9-20-5-38z"/><path d="M58 117v-20h16v11h-7m-9 9h24v-20h16v11h-7m-9 9h24v-20h16v11h-7m-9 9h24v-20h13v11h-6m-7 9h11" fill="none" stroke="#f6b93b" stroke-width="4"/><path d="M72 35h56m-51 21h46m-37 112h28" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M75 133h14l3 26zm18 0h14l-7 28zm18 0h14l-17 26z"/><path d="M64 79q5-8 15-12" fill="none" stroke="#fbefd5" stroke-width="5"/><path d="M92 73h36" fill="none" stroke="#1d1420" stroke-width="6" stroke-dasharray="0 12"/><path d="M170 10q2 14 15 16-13 2-15 16-2-14-15-16 13-2 15-16zm-138 120q2 11 12 13-10 2-12 13-2-11-12-13 10-2 12-13z" fill="#fbefd5"/>
</symbol>
<symbol id="figure-logo" viewBox="0 0 330 110" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M78 30v-16h-64v76h64v-16m26-64v80m80 0h-54v-48h54v24h-30m56-24v48h28v-30 30h28v-48" fill="none" stroke="currentColor" stroke-width="13"/><path d="M14 106h256c22 0 14-18 30-22" fill="none" stroke="#ee3f35" stroke-width="4"/><circle cx="303" cy="76" r="22" fill="#ee3f35"/><path d="M293 58q18 10 22 35m-12-37q15 9 19 29m-38-16l13-7m-14 17l21-10m-16 20l21-11m-11 17l14-8" fill="none" stroke="#8f1d1c" stroke-width="2"/>
</symbol>
<symbol id="figure-minotaur-token" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<circle cx="50" cy="52" r="45" fill="#e8864a" stroke="#1d1420" stroke-width="4"/><g id="token-horn"><path d="M36 39c-22 3-34-11-30-35 7 16 16 19 34 19z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M32 44q-13-4-20 6 10 9 22 4z"/></g><use href="#token-horn" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 19c-16 0-24 9-23 25q1 14 6 26h34q5-12 6-26c1-16-7-25-23-25z"/><path d="M50 61q-21 0-21 14 0 13 21 13 21 0 21-13 0-14-21-14z" fill="#d9632f" stroke="#1d1420" stroke-width="4"/><g id="token-eye"><path d="M31 39l16 9c-5 9-17 5-16-9z" fill="#fbefd5"/><circle cx="40" cy="47" r="3"/><ellipse cx="41" cy="73" rx="4" ry="5"/></g><use href="#token-eye" transform="matrix(-1 0 0 1 100 0)"/><path d="M42 79a9 10 0 1 0 16 0" fill="none" stroke="#1d1420" stroke-width="8"/><path d="M42 79a9 10 0 1 0 16 0" fill="none" stroke="#f6b93b" stroke-width="4"/>
</symbol>
<symbol id="figure-door" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M16 38h68v48h-68z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M34 86v-38h32v38z" fill="#f6b93b" stroke="#1d1420" stroke-width="4"/><path d="M42 84v-27h16v27z" fill="#ffe08a"/><path d="M25 50v28m50-28v28" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M5 33l45-27 45 27v7h-90z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M26 31l24-14 24 14z" fill="#d9632f"/><path d="M7 85h86v10h-86z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/>
</symbol>
<symbol id="figure-clew" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 84q16 12 28 6t16 2" fill="none" stroke="#1d1420" stroke-width="10"/><path d="M50 84q16 12 28 6t16 2" fill="none" stroke="#ee3f35" stroke-width="5"/><circle cx="48" cy="47" r="40" fill="#ee3f35" stroke="#1d1420" stroke-width="4"/><path d="M28 16q34 18 38 64m-23-69q30 19 34 59m-17-57q20 15 24 39m-71-14q11-11 25-15m-26 31q14-15 36-21m-29 36q15-17 37-24m-25 35q13-15 31-21m-14 25q7-8 17-12" fill="none" stroke="#8f1d1c" stroke-width="3"/>
</symbol>
<symbol id="figure-wreath" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<g id="wreath-half"><path d="M60 97q-6-6-16-6a41 41 0 0 1-19-73" fill="none" stroke="#b9790f" stroke-width="3"/><path d="M25 18q11 2 16-8-11-3-16 8zm-9 9q10-6 6-17-10 6-6 17zm0 0q10 2 16-7-10-2-16 7zm-6 15q6-9-2-18-6 10 2 18zm0 0q10-2 12-13-11 3-12 13zm0 17q2-12-8-17-2 12 8 17zm0 0q9-7 6-17-9 6-6 17zm6 15q-2-12-14-12 3 11 14 12zm0 0q6-10 0-18-6 9 0 18zm12 11q-6-10-17-6 7 10 17 6zm0 0q2-11-7-16-2 11 7 16zm16 5q-10-5-18 2 9 6 18-2zm0 0q-3-10-14-11 3 10 14 11z" fill="#f6b93b" stroke="#1d1420" stroke-width="1"/></g><use href="#wreath-half" transform="matrix(-1 0 0 1 100 0)"/><circle cx="50" cy="92" r="3" fill="#ee3f35" stroke="#1d1420" stroke-width="1"/>
</symbol>
</svg>
`;

// client/src/art/icons.svg
var icons_default = `<svg xmlns="http://www.w3.org/2000/svg">
<symbol id="icon-menu" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 6h16M4 12h16M4 18h16"/></symbol>
<symbol id="icon-globe" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"><circle cx="12" cy="12" r="10"/><ellipse cx="12" cy="12" rx="4.3" ry="10"/><path d="M3 8.5h18M3 15.5h18"/></symbol>
<symbol id="icon-close" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 6l12 12M18 6 6 18"/></symbol>
<symbol id="icon-back" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M15 5l-7 7 7 7"/></symbol>
<symbol id="icon-forward" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 5l7 7-7 7"/></symbol>
<symbol id="icon-up" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 15l7-7 7 7"/></symbol>
<symbol id="icon-down" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 9l7 7 7-7"/></symbol>
<symbol id="icon-first" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 5v14M18 5l-7 7 7 7"/></symbol>
<symbol id="icon-last" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M18 5v14M6 5l7 7-7 7"/></symbol>
<symbol id="icon-play" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M7 5v14l12-7Z" fill="currentColor"/></symbol>
<symbol id="icon-pause" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 5h3v14H6ZM15 5h3v14h-3Z" fill="currentColor"/></symbol>
<symbol id="icon-undo" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M8 4 3 9l5 5M3 9h12a5 5 0 0 1 0 11h-4"/></symbol>
<symbol id="icon-redo" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M16 4l5 5-5 5M21 9H9a5 5 0 0 0 0 11h4"/></symbol>
<symbol id="icon-check" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 13l5 5L20 6"/></symbol>
<symbol id="icon-cross" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 6l1-1 13 13-1 1ZM18 5l1 1L6 19l-1-1Z" fill="currentColor"/></symbol>
<symbol id="icon-plus" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 5v14M5 12h14"/></symbol>
<symbol id="icon-minus" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 12h14"/></symbol>
<symbol id="icon-more" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 12a1 1 0 0 0 2 0 1 1 0 0 0-2 0M11 12a1 1 0 0 0 2 0 1 1 0 0 0-2 0M19 12a1 1 0 0 0 2 0 1 1 0 0 0-2 0" fill="currentColor"/></symbol>
<symbol id="icon-log" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 6h0M4 12h0M4 18h0M9 6h11M9 12h11M9 18h8"/></symbol>
<symbol id="icon-help" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M7 8c0-7 11-6 10 0-1 4-5 3-5 7M12 20h0"/></symbol>
<symbol id="icon-sound" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M15 9q2 3 0 6M19 6q5 6 0 12"/><path d="M3 10h3l4-4v12l-4-4H3Z" fill="currentColor"/></symbol>
<symbol id="icon-music" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 18V6l11-2v12"/><path d="M5 18a2 2 0 0 0 4 0 2 2 0 0 0-4 0M16 16a2 2 0 0 0 4 0 2 2 0 0 0-4 0" fill="currentColor"/></symbol>
<symbol id="icon-tv" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 4h16q2 0 2 2v8q0 2-2 2H4q-2 0-2-2V6q0-2 2-2M8 21h8"/></symbol>
<symbol id="icon-lock" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4M12 16h0"/></symbol>
<symbol id="icon-link" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 15l6-6M11 6l2-2a5 5 0 0 1 7 7l-2 2M13 18l-2 2a5 5 0 0 1-7-7l2-2"/></symbol>
<symbol id="icon-copy" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 9h12v12H9ZM4 15H3V3h12v1"/></symbol>
<symbol id="icon-print" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7Z"/></symbol>
<symbol id="icon-pencil" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 21l1-6L16 3l5 5L9 20ZM13 6l5 5"/></symbol>
<symbol id="icon-eraser" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M21 20H8l-5-5L14 4l7 7-9 9M8 10l7 7"/></symbol>
<symbol id="icon-eye" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M2 12c5-9 15-9 20 0-5 9-15 9-20 0Z"/><path d="M10 12a2 2 0 0 0 4 0 2 2 0 0 0-4 0" fill="currentColor"/></symbol>
<symbol id="icon-star" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3l3 6 6 1-5 4 2 6-6-3-6 3 2-6-5-4 6-1Z" fill="currentColor"/></symbol>
<symbol id="icon-bot" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M6 8h12q3 0 3 3v7q0 3-3 3H6q-3 0-3-3v-7q0-3 3-3M12 8V3M9 13v2M15 13v2"/></symbol>
<symbol id="icon-clock" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0M12 8v4l3 2"/></symbol>
<symbol id="icon-hint" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 17c0-4-4-4-4-8 0-9 14-9 14 0 0 4-4 4-4 8ZM10 22h4"/></symbol>
<symbol id="icon-swap" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M4 7h16l-4-4M20 7l-4 4M20 17H4l4 4M4 17l4-4"/></symbol>
<symbol id="icon-trash" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 7h18M9 7V3h6v4M5 7l2 14h10l2-14M12 12v4"/></symbol>
<symbol id="icon-download" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3v12M7 10l5 5 5-5M4 18v3h16v-3"/></symbol>
<symbol id="icon-upload" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M12 15V3M7 8l5-5 5 5M4 18v3h16v-3"/></symbol>
<symbol id="icon-fullscreen" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6"/></symbol>
<symbol id="icon-chat" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M3 4h18v12h-9l-5 5v-5H3zM8 10h8"/></symbol>
<symbol id="icon-smile" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M2 12a10 10 0 0 0 20 0 10 10 0 0 0-20 0M9 9h0M15 9h0M8 14q4 5 8 0"/></symbol>
<symbol id="icon-maze" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M9 3H3v18h6v-6M15 3h6v18h-6M9 9h6v6h6"/></symbol>
<symbol id="icon-move" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"><path d="M2 12h20M12 2v20M5 9l-3 3 3 3M19 9l3 3-3 3M9 5l3-3 3 3M9 19l3 3 3-3"/></symbol>
<symbol id="icon-flag" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M5 22V3M5 4h15l-4 5 4 5H5"/></symbol>
<symbol id="icon-user" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"><path d="M8 7a4 4 0 0 0 8 0 4 4 0 0 0-8 0M4 21c1-7 15-7 16 0"/></symbol>
</svg>
`;

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f4 = /* @__PURE__ */ Symbol.for("pv"), o4 = 0;
function a4(t5, e4, n3, u4, a5, i4) {
  e4 || (e4 = {});
  var c4, l4, p4 = e4;
  if ("ref" in p4 && typeof t5 != "function") for (l4 in p4 = {}, e4) l4 == "ref" ? c4 = e4[l4] : p4[l4] = e4[l4];
  var s4 = { type: t5, props: p4, key: n3, ref: c4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f4, __v: --o4, __i: -1, __u: 0 };
  return (a5 || i4) && (s4.__source = a5, s4.__self = i4), n.vnode && n.vnode(s4), s4;
}

// client/src/art/art.tsx
function addSprite(markup) {
  let holder = Object.assign(document.createElement("div"), { className: "sprites", innerHTML: markup });
  holder.setAttribute("aria-hidden", "true"), document.body.append(holder);
}
addSprite(figures_default + icons_default);
function Drawing({ id, class: name }) {
  return /* @__PURE__ */ a4("svg", { class: name, "aria-hidden": "true", children: /* @__PURE__ */ a4("use", { href: `#${id}`, width: "100%", height: "100%" }) });
}
var Icon = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `icon-${name}`, class: `icon icon-${name}` }), Figure = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `figure-${name}`, class: `figure figure-${name}` });
function Meander() {
  let id = j2();
  return /* @__PURE__ */ a4("svg", { class: "meander", "aria-hidden": "true", children: [
    /* @__PURE__ */ a4("pattern", { id, width: "20", height: "16", patternUnits: "userSpaceOnUse", children: /* @__PURE__ */ a4("path", { d: "M0 15h20M3 15V2h13v9H8V6h4", fill: "none", stroke: "currentColor", "stroke-width": "2" }) }),
    /* @__PURE__ */ a4("rect", { width: "100%", height: "16", fill: `url(#${id})` })
  ] });
}

// client/src/ui/toast.tsx
var TOAST_MS = 5e3, UNDO_MS = 12e3, shown = y3(null), timer;
function toast(text, undo, verb) {
  shown.value = { text, undo, verb }, clearTimeout(timer), timer = setTimeout(clearToast, undo ? UNDO_MS : TOAST_MS);
}
function clearToast() {
  shown.value = null;
}
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (toast(error instanceof Refusal ? error.message : t2("ui.went-wrong")), !(error instanceof Refusal)) throw error;
  }
}
function Toast() {
  if (!shown.value) return null;
  let { text, undo, verb } = shown.value;
  return /* @__PURE__ */ a4("div", { class: "toast", role: "alert", children: [
    /* @__PURE__ */ a4("p", { children: text }),
    undo && /* @__PURE__ */ a4("button", { type: "button", onClick: () => {
      clearToast(), undo && attempt(undo);
    }, children: verb ?? t2("ui.undo") })
  ] });
}

// client/src/ui/controls/button.tsx
function useOnceAtATime() {
  let running = _2(!1), [busy, setBusy] = s2(!1);
  return [(action) => running.current || attempt(async () => {
    let result = action();
    result instanceof Promise && (running.current = !0, setBusy(!0), await result.finally(() => {
      running.current = !1, setBusy(!1);
    }));
  }), busy];
}
function Button({ onPress, disabled, pressed, repeats, ...look2 }) {
  let [run2, busy] = useOnceAtATime();
  return /* @__PURE__ */ a4(
    "button",
    {
      type: onPress ? "button" : "submit",
      ...attributes(look2),
      disabled,
      "aria-pressed": pressed,
      "data-busy": busy || void 0,
      "data-repeats": repeats || void 0,
      onClick: onPress && (() => run2(onPress)),
      children: [
        look2.icon && /* @__PURE__ */ a4(Icon, { name: look2.icon }),
        look2.children
      ]
    }
  );
}
function LinkButton({ href, newTab, ...look2 }) {
  return /* @__PURE__ */ a4("a", { href, target: newTab ? "_blank" : void 0, ...attributes(look2), children: [
    look2.icon && /* @__PURE__ */ a4(Icon, { name: look2.icon }),
    look2.children
  ] });
}
var attributes = ({ look: look2 = "plain", label, next, class: more = "", children }) => ({
  class: `button ${look2} ${children ? "" : "only-icon"} ${more}`,
  "aria-label": label,
  title: children ? void 0 : label,
  "data-next": next || void 0
});

// client/src/ui/dialog.tsx
var opened = y3([]);
addEventListener("popstate", ({ state }) => {
  if (!(state != null && state.dialog || location.hash)) {
    if (opened.peek().length === 0) return history.back();
    closeDialog(), opened.peek().length > 0 && history.pushState({ dialog: !0 }, "");
  }
});
function openDialog(title, Content, wide = !1) {
  var _a3;
  (_a3 = history.state) != null && _a3.dialog || history.pushState({ dialog: !0 }, ""), opened.value = [...opened.value, { title, Content, wide }];
}
function closeDialog() {
  opened.value = opened.value.slice(0, -1);
}
function closeAllDialogs() {
  opened.value = [];
}
function confirmFirst(verb, warning, action) {
  let goAhead = async () => {
    await action(), closeAllDialogs();
  };
  openDialog(verb, () => /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: warning }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { onPress: closeDialog, children: t2("ui.cancel") }),
      /* @__PURE__ */ a4(Button, { look: "primary", onPress: goAhead, children: verb })
    ] })
  ] }));
}
function DialogHost() {
  let dialogs = opened.value;
  return /* @__PURE__ */ a4($, { children: [
    dialogs.map((dialog, index) => /* @__PURE__ */ a4(Dialog, { ...dialog, onTop: index === dialogs.length - 1 }, index)),
    dialogs.length === 0 && /* @__PURE__ */ a4(Toast, {})
  ] });
}
function Dialog({ title, Content, wide, onTop }) {
  let element = _2(null);
  return d2(() => {
    var _a3;
    let opener = document.activeElement;
    return (_a3 = element.current) == null || _a3.showModal(), () => queueMicrotask(() => (opener == null ? void 0 : opener.isConnected) && opener.focus());
  }, []), /* @__PURE__ */ a4(
    "dialog",
    {
      ref: element,
      class: `dialog ${wide ? "wide" : ""} ${onTop ? "" : "under"}`,
      "aria-label": title,
      onClose: () => onTop && closeDialog(),
      children: [
        /* @__PURE__ */ a4("div", { class: "dialog-head", children: [
          /* @__PURE__ */ a4("h2", { children: title }),
          /* @__PURE__ */ a4(Button, { look: "quiet", icon: "close", label: t2("ui.close"), onPress: closeDialog })
        ] }),
        /* @__PURE__ */ a4("div", { class: "dialog-body stack", tabIndex: 0, children: /* @__PURE__ */ a4(Content, {}) }),
        onTop && /* @__PURE__ */ a4(Toast, {})
      ]
    }
  );
}

// client/src/ui/input/focus.ts
function keepFocusOnThePage(root2) {
  let used = !1;
  for (let kind of ["keydown", "pointerdown", "click"])
    addEventListener(
      kind,
      () => {
        used = !0;
      },
      { capture: !0, once: !0 }
    );
  new MutationObserver(() => {
    let focused = document.activeElement;
    used && (!focused || focused === document.body || focused.tagName === "MAIN") && focusNext();
  }).observe(root2, { childList: !0, subtree: !0, attributeFilter: ["data-next", "disabled", "open"] });
}
function focusNext() {
  if (document.querySelector("dialog[open]") || isTyping(document.activeElement)) return;
  let next = document.querySelector("[data-next]:not(:disabled)") ?? document.querySelector("main");
  next == null || next.focus({ preventScroll: !0 });
}
var isTyping = (element) => element instanceof Element && element.matches("input, textarea, select"), isShortcut = (key) => !(key.altKey || key.ctrlKey || key.metaKey || isTyping(key.target) || document.querySelector("dialog[open]"));

// client/src/ui/input/input-methods.ts
function respectInputMethods() {
  addEventListener("keydown", (event) => {
    event.key === "Enter" && (event.isComposing || event.keyCode === 229) && event.preventDefault();
  });
}

// client/src/ui/input/taps.ts
var byPointer = !1, lastInputWasATap = () => byPointer;
function ignoreDoubleTaps() {
  let last = { time: -350, x: 0, y: 0, repeating: null }, check = (tap) => {
    let target = tap.target;
    if (tap.detail === 0 || target.closest("input, textarea, select, label")) return;
    let near = Math.hypot(tap.screenX - last.x, tap.screenY - last.y) < 24, repeating = target.closest("[data-repeats]");
    near && tap.timeStamp - last.time < 350 && !(repeating && repeating === last.repeating) ? (tap.preventDefault(), tap.stopPropagation()) : last = { time: tap.timeStamp, x: tap.screenX, y: tap.screenY, repeating };
  };
  addEventListener("click", check, !0);
  for (let kind of ["pointerdown", "keydown"]) {
    let note = () => {
      byPointer = kind === "pointerdown";
    };
    addEventListener(kind, note, !0);
  }
}

// client/src/ui/input/viewport.ts
function followVisibleHeight() {
  let viewport = window.visualViewport;
  if (!viewport) return;
  let update = () => {
    if (viewport.scale > 1.01) return;
    let style = document.documentElement.style;
    style.setProperty("--visible-height", `${viewport.height}px`), style.setProperty("--visible-top", `${viewport.offsetTop}px`);
  };
  viewport.addEventListener("resize", update), viewport.addEventListener("scroll", update), update();
}

// client/src/start.tsx
async function start(page) {
  var _a3;
  if ("tooOld" in window) return;
  followTheme(), tidyAddress(), await loadCatalogue(document.getElementById("catalogue").href);
  let root2 = document.getElementById("page");
  (_a3 = document.getElementById("loading")) == null || _a3.remove(), ignoreDoubleTaps(), respectInputMethods(), followVisibleHeight(), keepFocusOnThePage(root2), J([page(), /* @__PURE__ */ a4(DialogHost, {}, "dialog")], root2), installWorker();
}

// client/src/art/creatures.svg
var creatures_default = `<svg xmlns="http://www.w3.org/2000/svg">
<defs>
<g id="counter"><circle cx="50" cy="57" r="50" fill="#1d1420"/><circle cx="50" cy="50" r="49" stroke="#1d1420" stroke-width="4"/></g>
<g id="counter-dots"><use href="#counter"/><circle cx="50" cy="50" r="43" fill="none" stroke="#1d1420" stroke-width="4" pathLength="20" stroke-dasharray="0 1"/></g>
<g id="counter-dashes"><use href="#counter"/><circle cx="50" cy="50" r="43" fill="none" stroke="#1d1420" stroke-width="3" pathLength="24" stroke-dasharray="1 1"/></g>
<g id="counter-ring"><use href="#counter"/><circle cx="50" cy="50" r="43" fill="none" stroke="#1d1420" stroke-width="2"/></g>
<g id="counter-rays"><use href="#counter"/><circle cx="50" cy="50" r="45" fill="none" stroke="#1d1420" stroke-width="6" pathLength="112" stroke-dasharray="1 3" stroke-linecap="butt"/></g>
<g id="counter-beads"><use href="#counter"/><circle cx="50" cy="50" r="46" fill="none" stroke="#1d1420" stroke-width="9" pathLength="10" stroke-dasharray="0 1"/></g>
<g id="counter-teeth"><use href="#counter"/><circle cx="50" cy="50" r="46" fill="none" stroke="#1d1420" stroke-width="6" pathLength="28" stroke-dasharray="1 1" stroke-linecap="butt"/></g>
</defs>
<symbol id="creature-owl" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#f6b93b"/><g id="owl-half"><path d="M51 23h-9l-19-8q0 12 2 18c-9 25 3 49 26 50z"/><circle cx="38" cy="40" r="11" fill="#fbefd5"/><circle cx="39" cy="40" r="5"/><path d="M28 55q10 9 9 20-8-7-9-20z" fill="#fbefd5"/><path d="M42 80v7h-4" fill="none" stroke="#1d1420" stroke-width="4"/></g><use href="#owl-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 47l-5 4 5 9 5-9z" fill="#f6b93b"/><path d="M42 65l3 3 3-3m4 0l3 3 3-3m-11 8l3 3 3-3" fill="none" stroke="#f6b93b" stroke-width="2"/>
</symbol>
<symbol id="creature-fish" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#4cc3e8"/><path d="M10 50c14-26 46-26 59-5l19-15-4 20 4 20-19-15c-13 21-45 21-59-5zm26-17q8-14 24-15l-2 20zm6 34l16-4v18q-11-3-16-14z"/><circle cx="27" cy="47" r="5" fill="#fbefd5"/><circle cx="28" cy="47" r="2"/><path d="M38 37q9 13 0 26m11-23q7 10 0 20m10-15q3 5 0 10" fill="none" stroke="#4cc3e8" stroke-width="3"/>
</symbol>
<symbol id="creature-octopus" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#f58fd6"/><g id="octopus-half"><path d="M51 12c-19 0-25 14-22 28 2 8 7 12 9 19h13z"/><path d="M39 52c-11 10-29 6-24-9m27 14c-6 18-22 20-22 10m27-11c1 16-1 31-11 27" fill="none" stroke="#1d1420" stroke-width="7"/><circle cx="41" cy="40" r="7" fill="#fbefd5"/><circle cx="42" cy="40" r="3"/></g><use href="#octopus-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M46 52q4 3 8 0" fill="none" stroke="#fbefd5" stroke-width="2"/>
</symbol>
<symbol id="creature-bee" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#b5dc5a"/><g id="bee-half"><path d="M44 42c-14-12-36-6-33 9 4 14 24 8 33-9z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><path d="M46 24q-2-10-10-9" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M51 20c-14 0-16 16-7 21-15 12-12 34 2 42l5 9z"/><circle cx="45" cy="30" r="3" fill="#fbefd5"/></g><use href="#bee-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M40 55h20m-20 13h20" fill="none" stroke="#f6b93b" stroke-width="6"/>
</symbol>
<symbol id="creature-fox" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#ff8a4c"/><g id="fox-half"><path d="M51 33h-9l-20-18c-3 14-1 24 1 31l-12 12q20 16 40 26z"/><path d="M19 58c14-3 24 4 28 19q-15-7-28-19z" fill="#fbefd5"/><path d="M31 46q11-1 12 9-11 1-12-9z" fill="#fbefd5"/><circle cx="38" cy="51" r="2"/><path d="M26 26l9 9-8 5z" fill="#ff8a4c"/></g><use href="#fox-half" transform="matrix(-1 0 0 1 100 0)"/><circle cx="50" cy="81" r="5"/>
</symbol>
<symbol id="creature-tortoise" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#5fd6b0"/><path d="M15 59c-1-42 53-42 54-5l3-11c4-12 20-9 19 2-1 7-7 6-10 10q-4 9-14 11l1 11h-13l-1-10h-18l-1 10h-13l2-11-15-1z"/><path d="M19 58h46m-36 0l5-15h16l5 15m-21-15l-5-7m21 7l5-7" fill="none" stroke="#5fd6b0" stroke-width="3"/><circle cx="82" cy="43" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-crab" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#ff6464"/><g id="crab-half"><path d="M51 46c-17 0-25 7-24 14s11 15 24 15zm-24 0c-15-4-11-22 3-27l-2 13 10-9c4 12 0 22-11 23z"/><path d="M25 44q0 8 8 11m-4 5h-9l-3 3m15 3l-7 3-1 4m15-1l-4 4 1 4m7-33v-6" fill="none" stroke="#1d1420" stroke-width="5"/><circle cx="43" cy="42" r="6" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/><circle cx="43" cy="42" r="3"/></g><use href="#crab-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M42 60q8 8 16 0" fill="none" stroke="#fbefd5" stroke-width="3"/>
</symbol>
<symbol id="creature-dolphin" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#8ea6ff"/><path d="M88 54q0-5-8-7c0-14-12-22-25-22q-8-11-20-8 5 5 4 12c-15 7-20 23-13 37q-7 3-7 8l13-2 11 7q1-10-8-15c1-9 8-13 17-14q0 8-4 13 12-2 16-11 12 0 24 2z"/><path d="M33 53q10-12 27-7m11 2q5 3 10 3" fill="none" stroke="#fbefd5" stroke-width="2"/><circle cx="69" cy="39" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-snake" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#3fbf55"/><path d="M54 27c-26-7-30 17-6 21s26 27 2 28c-13 1-16-13-24-11" fill="none" stroke="#1d1420" stroke-width="13"/><path d="M47 21c14-9 27-1 27 8-6 9-21 10-29 2zm-21 37q-7 1-11-6-2 15 9 19z"/><path d="M72 32l5 6 6 1m-6-1v6" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="61" cy="25" r="4" fill="#fbefd5"/><circle cx="62" cy="25" r="2"/><path d="M44 26c-16 0-16 18 4 22s26 27 2 28q-8 0-14-6" fill="none" stroke="#fbefd5" stroke-width="4" stroke-dasharray="0 10"/>
</symbol>
<symbol id="creature-frog" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#f7f06a"/><g id="frog-half"><path d="M51 30h-7c-2-15-21-12-18 4-9 10-4 20 9 23q-4 14 4 22h12z"/><path d="M36 68c-14-20-28-6-10 9z"/><path d="M38 76l-14 2m15-8v14m0-6l-7 6m7-6l6 6" fill="none" stroke="#1d1420" stroke-width="4"/><circle cx="35" cy="30" r="6" fill="#fbefd5"/><circle cx="36" cy="30" r="3"/></g><use href="#frog-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M32 44q18 13 36 0" fill="none" stroke="#fbefd5" stroke-width="3"/><ellipse cx="50" cy="67" rx="8" ry="8" fill="#fbefd5"/>
</symbol>
<symbol id="creature-hare" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#f7f1e8"/><g id="hare-half"><path d="M51 46h-3c2-18-4-36-15-34-8 10-3 26 5 37-16 11-12 35 13 36z"/><path d="M36 22q0 12 6 22" fill="none" stroke="#f58fb0" stroke-width="4"/><circle cx="40" cy="61" r="4" fill="#fbefd5"/><path d="M30 68l-11-2m13 8l-9 3" fill="none" stroke="#1d1420" stroke-width="2"/></g><use href="#hare-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 67h10l-5 6z" fill="#f58fb0"/><path d="M42 74q5 3 8-2 3 5 8 2" fill="none" stroke="#fbefd5" stroke-width="2"/><path d="M47 77h6v6h-6z" fill="#fbefd5"/>
</symbol>
<symbol id="creature-cat" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#c58cff"/><g id="cat-half"><path d="M51 32h-9l-15-14q-5 12-2 26c-9 20 5 36 26 36z"/><path d="M29 50q9-10 17 2-10 8-17-2z" fill="#f7f06a"/><ellipse cx="38" cy="50" rx="2" ry="5"/><path d="M29 28l7 7-8 4z" fill="#c58cff"/><path d="M24 58l-10-2m13 9l-9 4" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M50 64q-3 8-10 4m-6-7l-9-3m9 6l-7 1" fill="none" stroke="#fbefd5" stroke-width="2"/></g><use href="#cat-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 59h10l-5 7z" fill="#fbefd5"/>
</symbol>
<symbol id="creature-ram" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-beads" fill="#9fe3f0"/><g id="ram-half"><path d="M44 32c-8-16-27-9-27 9" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M16 40c-1 20 20 18 16 5q-2-4-6-1" fill="none" stroke="#1d1420" stroke-width="7"/><path d="M35 21l-1 6m-11-3l3 5m-12 6l6 2" fill="none" stroke="#9fe3f0" stroke-width="2"/></g><use href="#ram-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 31c-12-2-16 7-15 21l5 22q3 10 10 10 7 0 10-10l5-22c1-14-3-23-15-21z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><g id="ram-half2"><circle cx="43" cy="52" r="3"/><path d="M45 68l5 4q0 5-4 5" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#ram-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M37 41c-7-5-2-16 6-13 2-7 12-7 14 0 8-3 13 8 6 13-2 5-7 4-8 2q-5 6-10 0c-1 2-6 3-8-2z"/>
</symbol>
<symbol id="creature-boar" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#f4a9a0"/><g id="boar-half"><path d="M51 14l-4 9-6-5-1 10-2 1q-8-10-18-5-1 12 7 18c-13 20 1 41 24 41z"/><path d="M25 28q6 0 8 6l-4 3z" fill="#f4a9a0"/><circle cx="39" cy="46" r="4" fill="#fbefd5"/><circle cx="40" cy="47" r="2"/><path d="M39 76c-15 0-21-12-17-26q4 14 17 15z" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/></g><use href="#boar-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="65" rx="14" ry="11" fill="#f4a9a0"/><ellipse cx="45" cy="65" rx="3" ry="5"/><ellipse cx="55" cy="65" rx="3" ry="5"/>
</symbol>
<symbol id="creature-horse" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#b7b2f7"/><path d="M28 84c-6-30 2-54 24-61l7-12 4 14c8 6 14 20 22 30 3 8-7 15-13 9-4-6-12-6-16-12-2 12 8 20 10 32q-20 10-38 0z"/><path d="M52 22c-26-8-42 22-35 50l11 8c-3-26 4-46 24-58z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><path d="M36 22l4 8m-15 2l8 7m-15 7l10 3m-12 11h10" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="62" cy="37" r="3" fill="#fbefd5"/><circle cx="78" cy="57" r="2" fill="#fbefd5"/><path d="M73 47l-7 9" fill="none" stroke="#b7b2f7" stroke-width="3"/>
</symbol>
<symbol id="creature-lion" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#c9f0d8"/><path d="M50 13q13-10 18 7 17-5 12 13 17 4 5 17 12 13-5 18 5 17-13 12-4 17-17 5-13 12-18-5-17 5-12-13-17-4-5-17-12-13 5-18-5-17 13-12 4-17 17-5z"/><g id="lion-half"><circle cx="33" cy="32" r="6" fill="#f6b93b"/><circle cx="33" cy="32" r="2"/></g><use href="#lion-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 29c-16-1-23 9-21 23q3 21 21 24 18-3 21-24c2-14-5-24-21-23z" fill="#f6b93b"/><g id="lion-half2"><circle cx="40" cy="46" r="3"/><ellipse cx="44" cy="63" rx="8" ry="7" fill="#fbefd5"/></g><use href="#lion-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M40 65q10 4 10-7 0 11 10 7" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M43 53h14l-7 8z"/>
</symbol>
<symbol id="creature-swan" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#6fb7ff"/><path d="M17 42q8 6 14 4c9-10 23 0 29 10 6-8-10-16-8-28 2-16 24-14 23 2l-1 5q-9 1-10-7c-5 8 14 18 12 34-1 12-12 14-28 14-22 0-30-14-31-34z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M75 28l9 11-12-3z" fill="#e8864a" stroke="#1d1420" stroke-width="3"/><circle cx="68" cy="25" r="2"/><path d="M30 55q8 14 24 9m-16-12q4 6 11 6" fill="none" stroke="#1d1420" stroke-width="3"/><path d="M32 83q5 3 9 0 5 4 9 0 5 4 9 0 4 3 9 0" fill="none" stroke="#1d1420" stroke-width="3"/>
</symbol>
<symbol id="creature-rooster" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#ffe2a8"/><path d="M58 26c-6-8 0-12 4-7 0-8 8-7 8 0 6-4 9 3 2 7zm15 11q7 10-1 11z" fill="#ee3f35" stroke="#1d1420" stroke-width="2"/><path d="M56 32c0-12 18-12 18-2l10 4-10 4c6 20-4 32-20 34-12 0-20-8-20-20q20 4 22-20z"/><path d="M40 56c0-32-18-34-22-20m20 22c-8-20-22-16-23-6m23 10q-14-10-18 4" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M49 70v13h-5m14-13v13h6" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="67" cy="30" r="3" fill="#fbefd5"/><path d="M46 57q10 9 18-6" fill="none" stroke="#ffe2a8" stroke-width="3"/>
</symbol>
<symbol id="creature-peacock" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#37c9c9"/><path d="M50 12q-9 0-11 8-13-4-16 9-13 4-9 17-6 9 2 18 4 6 14 7l20 3 20-3q10-1 14-7 8-9 2-18 4-13-9-17-3-13-16-9-2-8-11-8z"/><g id="peacock-half"><path d="M42 62l-25-15m25 5l-16-20m20 6l-6-15" fill="none" stroke="#37c9c9" stroke-width="2"/><path d="M24 59h0m1-17h0m10-13h0m15-8h0" fill="none" stroke="#f6b93b" stroke-width="10"/><path d="M24 59h0m1-17h0m10-13h0m15-8h0" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M46 80v6h-4" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#peacock-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M44 46c0-10 13-10 13-1l8 3-9 3c-1 8 6 11 6 19-1 15-23 15-24 0 0-9 8-12 6-24z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><circle cx="51" cy="45" r="2"/><path d="M50 38v-6m-3 6l-3-5m9 5l3-5" fill="none" stroke="#fbefd5" stroke-width="2"/>
</symbol>
<symbol id="creature-butterfly" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#ffb3d1"/><g id="butterfly-half"><path d="M46 48c-6-22-28-28-31-14q-1 16 15 20c-16 12-2 32 10 22q6-6 6-28z"/><circle cx="28" cy="39" r="6" fill="#fbefd5"/><circle cx="34" cy="66" r="4" fill="#ffb3d1"/><path d="M49 36q-1-14-9-17" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#butterfly-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 37v34" fill="none" stroke="#1d1420" stroke-width="6"/>
</symbol>
<symbol id="creature-snail" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#cfe8a0"/><path d="M12 70q10-6 26-8h26l3-16c2-10 17-8 16 2 0 16-2 28-16 28h-43z"/><path d="M72 42l-3-13m9 13l4-11" fill="none" stroke="#1d1420" stroke-width="4"/><circle cx="41" cy="44" r="23" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M41 44c6-2 7 8 0 9-12 1-14-17-1-19 18-2 22 24 4 32" fill="none" stroke="#1d1420" stroke-width="4"/><circle cx="76" cy="48" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-spider" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#e4e0ee"/><path d="M50 2v36" fill="none" stroke="#1d1420" stroke-width="2"/><g id="spider-half"><path d="M44 46l-12-14 3-15m7 34l-20-9-4-13m24 28l-21 1-8 8m31-4l-13 9 1 13" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M51 27c-19 0-19 21-9 27-9 8-4 20 9 20z"/><circle cx="45" cy="63" r="4" fill="#fbefd5"/><circle cx="45" cy="64" r="2"/></g><use href="#spider-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 34l5 7-5 7-5-7z" fill="#e4e0ee"/>
</symbol>
<symbol id="creature-scorpion" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#ffb8e6"/><path d="M42 60c-28-2-24-38-2-40" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M29 56h0m-6-9h0m1-11h0m6-10h0m10-5h0" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M44 17c12-5 19 6 12 20q0-8-6-8-7-1-6-12z"/><ellipse cx="46" cy="60" rx="18" ry="10"/><path d="M34 66l-7 4-1 5m14-7l-5 6v6m12-12l-3 7 1 8m9-15l-1 7 2 7m4-26l7-6m-6 14l6 3" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M64 52c-5-12 4-22 15-20l-7 11 14-3c0 12-12 17-22 12zm0 16c0-10 14-13 22-7l-13 5 7 9c-8 4-15 0-16-7z"/><path d="M38 55v10m8-11v12" fill="none" stroke="#ffb8e6" stroke-width="2"/><circle cx="56" cy="58" r="3" fill="#fbefd5"/>
</symbol>
<symbol id="creature-bat" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-beads" fill="#ffb04f"/><g id="bat-half"><path d="M51 35h-5l-8-14-1 21q-10-2-12-16c-13 8-17 22-14 36q9-9 15 3 9-7 15 3l3 6h7z"/><circle cx="44" cy="44" r="4" fill="#fbefd5"/><circle cx="45" cy="44" r="2"/><path d="M44 53h5l-2 6z" fill="#fbefd5"/><path d="M23 37l3 19m-3-19l-7 15m12-4l10 12" fill="none" stroke="#ffb04f" stroke-width="2"/><path d="M45 73l-2 7" fill="none" stroke="#1d1420" stroke-width="3"/></g><use href="#bat-half" transform="matrix(-1 0 0 1 100 0)"/>
</symbol>
<symbol id="creature-stag" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#8fd08a"/><g id="stag-half"><path d="M44 42q-17-7-16-21m10 17q-1-12 3-21m-10 16l-11-2" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M51 40h-9l-5 6q-9-6-19 0 6 11 18 8 2 12 7 24 3 7 8 7z"/><circle cx="42" cy="56" r="4" fill="#fbefd5"/><circle cx="43" cy="56" r="2"/><path d="M26 48l7 2" fill="none" stroke="#8fd08a" stroke-width="2"/><path d="M50 75q0 5-4 4" fill="none" stroke="#fbefd5" stroke-width="2"/></g><use href="#stag-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 70h10l-5 6z" fill="#fbefd5"/><path d="M50 45v4" fill="none" stroke="#fbefd5" stroke-width="3"/>
</symbol>
<symbol id="creature-elephant" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#b8c7d6"/><g id="elephant-half"><path d="M51 22q-9 0-13 5c-22-11-29 15-20 32q10 12 19-2l8 6h6z"/><path d="M36 31q-5 11 0 21" fill="none" stroke="#b8c7d6" stroke-width="2"/><circle cx="43" cy="41" r="4" fill="#fbefd5"/><circle cx="44" cy="42" r="2"/><path d="M38 55q-3 10-11 14 12 3 17-10z" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/></g><use href="#elephant-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 56v17c0 10 10 10 14 6" fill="none" stroke="#1d1420" stroke-width="11"/><path d="M64 79l5-5" fill="none" stroke="#1d1420" stroke-width="8"/><path d="M47 54h6m-6 7h6m-6 7h6" fill="none" stroke="#b8c7d6" stroke-width="2"/>
</symbol>
<symbol id="creature-hedgehog" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter" fill="#d4e04a"/><path d="M22 72l-12-8 8-5-9-9 11-2-5-12 12 2-1-14 11 7 4-14 8 12 9-11 2 14 12-6-2 13 7 2-9 31z"/><path d="M66 44q10 2 13 10l9 5q-10 14-32 12-5-18 10-27z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><circle cx="88" cy="58" r="4"/><circle cx="71" cy="56" r="3"/><path d="M32 70v8h4m22-6v6h4" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M26 50l7 5m4-15l5 7m8-10l2 8m-22 17l7 2m6-9l4 4" fill="none" stroke="#d4e04a" stroke-width="3"/>
</symbol>
<symbol id="creature-mouse" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#fff0b0"/><g id="mouse-half"><circle cx="29" cy="35" r="16"/><circle cx="29" cy="35" r="9" fill="#f58fb0"/><path d="M51 36c-19 0-23 18-15 30l15 16z"/><circle cx="42" cy="55" r="5" fill="#fbefd5"/><circle cx="43" cy="56" r="2"/><path d="M41 70l-19-3m20 7l-14 4" fill="none" stroke="#1d1420" stroke-width="2"/></g><use href="#mouse-half" transform="matrix(-1 0 0 1 100 0)"/><circle cx="50" cy="77" r="5" fill="#f58fb0" stroke="#1d1420" stroke-width="3"/>
</symbol>
<symbol id="creature-squirrel" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#f59b6c"/><path d="M46 80c-28-2-12-28-18-34q-6 4-13 1c-5-31 35-37 34-5q0 8-4 16z"/><path d="M44 81c-8-17 4-29 12-37q-2-6 1-12l1-14 9 10q11 1 15 12-2 7-14 7l1 7h9v7h-12q5 8 1 14 8 0 8 6z" fill="#1d1420" stroke="#1d1420" stroke-width="1"/><path d="M24 34c6-12 20-4 15 14q-4 12-2 20m13-2q10-5 11 7" fill="none" stroke="#f59b6c" stroke-width="3"/><circle cx="69" cy="36" r="3" fill="#fbefd5"/><circle cx="79" cy="55" r="5" fill="#fbefd5" stroke="#1d1420" stroke-width="2"/>
</symbol>
<symbol id="creature-seahorse" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#8ef0dc"/><path d="M22 34l14-6q2-10 12-11l4-6 3 7 8-1-1 7 6 4-6 5c-4 8 10 16 2 32l-8 8c-22-7-24-23-10-34l-6-1-16 4zm40 14l15-6q4 10-1 19l-13-3z"/><path d="M59 62c2 24-20 28-21 16q1-6 7-4" fill="none" stroke="#1d1420" stroke-width="6"/><circle cx="46" cy="27" r="3" fill="#fbefd5"/><path d="M42 50h9m-10 7h10m-5 7h7" fill="none" stroke="#8ef0dc" stroke-width="2"/>
</symbol>
<symbol id="creature-starfish" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-beads" fill="#ff9eb0"/><path d="M50 14q-4 2-9 23-21 1-25 4 2 5 19 15-7 20-6 24 5 0 21-13 16 13 21 13 1-4-6-24 17-10 19-15-4-3-25-4-5-21-9-23z" fill="#1d1420" stroke="#1d1420" stroke-width="6"/><g id="starfish-half"><circle cx="44" cy="48" r="3" fill="#fbefd5"/><path d="M50 25h0m0 9h0m-25 10h0m8 3h0m2 25h0m5-8h0" fill="none" stroke="#ff9eb0" stroke-width="4"/></g><use href="#starfish-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M45 56q5 5 10 0" fill="none" stroke="#fbefd5" stroke-width="2"/>
</symbol>
<symbol id="creature-jellyfish" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#5fd0e0"/><g id="jellyfish-half"><path d="M31 50c-7 10 5 14-2 24m15-24c-7 12 6 20-1 34" fill="none" stroke="#1d1420" stroke-width="4"/></g><use href="#jellyfish-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M22 48c-2-42 58-42 56 0q-7 7-14 0-7 7-14 0-7 7-14 0-7 7-14 0z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><g id="jellyfish-half2"><circle cx="41" cy="35" r="3"/></g><use href="#jellyfish-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M46 40q4 3 8 0" fill="none" stroke="#1d1420" stroke-width="2"/>
</symbol>
<symbol id="creature-whale" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#ffe14d"/><path d="M13 56c-1-24 37-24 47-4q10 8 12-6-9-3-10-14 10 0 14 7 4-6 11-5 1 10-7 13c0 39-66 41-67 9z"/><path d="M17 61q14 5 30 0-2 8 4 13c-17 3-30-2-34-13z" fill="#fbefd5"/><circle cx="36" cy="52" r="3" fill="#fbefd5"/><path d="M37 33q0-16-11-10m11 10q0-18 12-12" fill="none" stroke="#1d1420" stroke-width="4"/>
</symbol>
<symbol id="creature-lizard" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-ring" fill="#ffa98f"/><path d="M50 12c12 6 11 16 6 21 7 10 6 22 0 33-3 10 10 16 18 6-2 20-32 16-30-6-6-12-5-24 0-33-6-6-5-15 6-21z"/><g id="lizard-half"><path d="M44 40h-12l-4-9m16 29h-12l-4 9" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M21 31h7l3-6m-3 6l-4-6m-3 44h7l3 7m-3-7l-4 7" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="46" cy="23" r="2" fill="#fbefd5"/></g><use href="#lizard-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 39v24" fill="none" stroke="#ffa98f" stroke-width="4" stroke-dasharray="0 8"/>
</symbol>
<symbol id="creature-beetle" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dashes" fill="#6fdcb8"/><g id="beetle-half"><path d="M36 45l-13-5-2-9m11 25h-16m20 12l-11 4-1 5m21-51q-8-4-6-11" fill="none" stroke="#1d1420" stroke-width="4"/><path d="M51 22q-10 0-10 9-8 3-8 12h18zm-2 24h-17c-6 20 4 37 17 38z"/><path d="M39 55h0m2 15h0" fill="none" stroke="#fbefd5" stroke-width="7"/><circle cx="46" cy="29" r="2" fill="#fbefd5"/></g><use href="#beetle-half" transform="matrix(-1 0 0 1 100 0)"/>
</symbol>
<symbol id="creature-dragonfly" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#d9a6f5"/><g id="dragonfly-half"><path d="M48 39c-10-11-32-14-32-4s22 9 32 4zm0 6c-12 0-34 3-30 12s22 0 30-12z" fill="#fbefd5" stroke="#1d1420" stroke-width="3"/><circle cx="45" cy="23" r="6"/><circle cx="44" cy="22" r="2" fill="#fbefd5"/></g><use href="#dragonfly-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="40" rx="7" ry="14"/><path d="M50 48v35" fill="none" stroke="#1d1420" stroke-width="7"/><path d="M46 61h8m-8 7h8m-8 7h8" fill="none" stroke="#d9a6f5" stroke-width="2"/>
</symbol>
<symbol id="creature-heron" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#dcefff"/><path d="M22 62c4-18 20-22 32-19 6-4-8-10-5-20 3-9 14-8 17-2l17 7h-24c-1 4 10 10 6 20-5 14-22 14-43 14z"/><path d="M48 58v28h7m-1-28l10 12-15 3m3-54q-8-2-14 4" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="59" cy="22" r="2" fill="#fbefd5"/><path d="M35 55q12 1 19-6" fill="none" stroke="#dcefff" stroke-width="2"/>
</symbol>
<symbol id="creature-camel" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-dots" fill="#f2cf7a"/><path d="M19 54q0-6 3-10c4-16 12-14 15-1 5-16 14-14 18 2q7 8 8-6c0-15 6-16 13-12q8 3 5 9h-8c0 17-4 24-14 27h-37z"/><path d="M25 60l2 10-1 7m8-17l1 10 1 11m13-21l-1 11v11h2m7-22l2 11v10h2" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M20 50l-4 11m51-34l-2-5" fill="none" stroke="#1d1420" stroke-width="3"/><circle cx="71" cy="30" r="2" fill="#fbefd5"/><path d="M27 50q12 8 24 0" fill="none" stroke="#f2cf7a" stroke-width="3"/>
</symbol>
<symbol id="creature-bear" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-rays" fill="#d6a071"/><g id="bear-half"><circle cx="28" cy="29" r="11"/><circle cx="28" cy="29" r="5" fill="#d6a071"/><path d="M51 24c-21 0-31 16-31 32 0 16 14 25 31 25z"/><circle cx="38" cy="47" r="4" fill="#fbefd5"/></g><use href="#bear-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="64" rx="14" ry="12" fill="#fbefd5"/><ellipse cx="50" cy="59" rx="6" ry="4"/><path d="M43 68q5 3 7-4 2 7 7 4" fill="none" stroke="#1d1420" stroke-width="2"/>
</symbol>
<symbol id="creature-monkey" viewBox="-4 -4 108 116" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<use href="#counter-teeth" fill="#9be06a"/><g id="monkey-half"><circle cx="22" cy="50" r="10"/><circle cx="21" cy="50" r="5" fill="#fbefd5"/><path d="M51 20c-19 0-26 14-26 30 0 20 10 32 26 32z"/></g><use href="#monkey-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M50 39c-8-13-26 1-14 16-9 14 4 23 14 23 10 0 23-9 14-23 12-15-6-29-14-16z" fill="#fbefd5"/><g id="monkey-half2"><circle cx="41" cy="46" r="3"/><circle cx="47" cy="57" r="2"/></g><use href="#monkey-half2" transform="matrix(-1 0 0 1 100 0)"/><path d="M40 65q10 10 20 0m-10-44l5-6" fill="none" stroke="#1d1420" stroke-width="3"/>
</symbol>
</svg>
`;

// client/src/art/signs.svg
var signs_default = `<svg xmlns="http://www.w3.org/2000/svg">
<symbol id="sign-clap" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M12 22l-7-7m1 23h-3m51-29l1-5m33 8l5-5" fill="none" stroke="#f6b93b" stroke-width="5"/><g transform="rotate(28 50 50) translate(19 -4)"><path d="M34 84c-12-8-18-22-23-32-3-8 6-11 10-4l6 10v-34c0-7 9-7 9 0v-6c0-7 10-7 10 0v4c0-7 9-7 9 0v8c0-7 9-7 9 0v34q0 14-6 20v8h-24z" fill="#e8864a" stroke="#1d1420" stroke-width="4"/><path d="M36 24v22m10-24v24m9-16v18" fill="none" stroke="#1d1420" stroke-width="3"/></g><g transform="rotate(-14 50 60) translate(5 2)"><path d="M34 84c-12-8-18-22-23-32-3-8 6-11 10-4l6 10v-34c0-7 9-7 9 0v-6c0-7 10-7 10 0v4c0-7 9-7 9 0v8c0-7 9-7 9 0v34q0 14-6 20v8h-24z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M36 24v22m10-24v24m9-16v18m-28 10q12 2 13 14" fill="none" stroke="#1d1420" stroke-width="3"/></g>
</symbol>
<symbol id="sign-laugh" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#f6b93b" stroke="#1d1420" stroke-width="4"/><g id="laugh-half"><path d="M24 40q8-13 17 0" fill="none" stroke="#1d1420" stroke-width="6"/><path d="M19 45c-17 3-18 17-10 18q9 0 10-18z" fill="#4cc3e8" stroke="#1d1420" stroke-width="3"/></g><use href="#laugh-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M26 53q24 7 48 0c-2 42-46 42-48 0z"/><path d="M32 58q18 4 36 0l-2 7h-32z" fill="#fbefd5"/><path d="M39 77q11-10 22 0-11 9-22 0z" fill="#ee3f35"/>
</symbol>
<symbol id="sign-wow" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#4cc3e8" stroke="#1d1420" stroke-width="4"/><g id="wow-half"><circle cx="33" cy="41" r="11" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><circle cx="34" cy="41" r="5"/><path d="M21 25q9-8 20-3" fill="none" stroke="#1d1420" stroke-width="4"/></g><use href="#wow-half" transform="matrix(-1 0 0 1 100 0)"/><ellipse cx="50" cy="73" rx="12" ry="16"/>
</symbol>
<symbol id="sign-think" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#fbefd5" stroke="#1d1420" stroke-width="4"/><path d="M22 31h18m17-5q10-11 21-1m-36 40q10-5 21-1" fill="none" stroke="#1d1420" stroke-width="5"/><ellipse cx="34" cy="43" rx="5" ry="6"/><ellipse cx="69" cy="39" rx="5" ry="7"/><path d="M26 95c-12-4-13-18-7-30 3-7 11-4 9 3l-1 7h29c8 0 8 9 0 9h-10c2 10-8 14-20 11z" fill="#e8864a" stroke="#1d1420" stroke-width="4"/>
</symbol>
<symbol id="sign-oops" viewBox="0 0 100 100" fill="#1d1420" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 12q-20 0-37-7c-8 43 3 87 37 91 34-4 45-48 37-91q-17 7-37 7z" fill="#e8864a" stroke="#1d1420" stroke-width="4"/><g id="oops-half"><path d="M22 33q12 0 19-9" fill="none" stroke="#1d1420" stroke-width="5"/><path d="M23 49q6-12 19-9-3 14-19 9z"/></g><use href="#oops-half" transform="matrix(-1 0 0 1 100 0)"/><path d="M31 77c2-22 36-22 38 0-12-6-26-6-38 0z" fill="#1d1420" stroke="#1d1420" stroke-width="4"/><path d="M86 16c-16 20-9 28 0 28s16-8 0-28z" fill="#4cc3e8" stroke="#1d1420" stroke-width="3"/>
</symbol>
</svg>
`;

// client/src/art/table-art.ts
addSprite(creatures_default + signs_default);

// client/src/games/games.ts
var SCRIPTS = {
  enigma: () => import("./enigma.js"),
  minotaur: () => import("./minotaur.js")
}, loaded = {};
function withScreens(onView) {
  let waiting = null;
  return async (view) => {
    let game = view.game;
    waiting = view, !loaded[game] && view.lobby && !view.hosting && onView(view), loaded[game] ??= await SCRIPTS[game]().catch(reloadSoon), waiting === view && onView(view);
  };
}
async function reloadSoon() {
  return await fetchWithRetries("healthz", Number.POSITIVE_INFINITY), await pause(1e3), location.reload(), new Promise(() => {
  });
}
var screensOf = (table) => {
  var _a3;
  return (_a3 = loaded[table.game]) == null ? void 0 : _a3[table.party ? "party" : "classic"];
}, screensSoFar = (table) => screensOf(table) ?? {};

// client/src/moments/audio.ts
var soundIsOn = p3(() => preferences.value.sound && theme.value !== "notebook"), musicIsOn = p3(() => preferences.value.music && theme.value !== "notebook"), context;
function wake() {
  !soundIsOn.peek() && !musicIsOn.peek() || (context ??= new AudioContext(), context.state !== "running" && context.resume());
}
for (let gesture of ["click", "change", "keydown", "touchend"]) addEventListener(gesture, wake);
function runningAudio() {
  var _a3;
  let fresh2 = !context;
  return wake(), (context == null ? void 0 : context.state) === "running" || fresh2 && ((_a3 = navigator.userActivation) != null && _a3.isActive) ? context : void 0;
}
var hertz = (pitch) => 440 * 2 ** (pitch / 12);
function pluck(audio, { at, pitch, seconds = 0.5, volume = 0.16, to, wave = "triangle" }) {
  let start2 = audio.currentTime + at, string = new OscillatorNode(audio, { type: wave, frequency: hertz(pitch) });
  to !== void 0 && string.frequency.setValueAtTime(hertz(pitch), start2).exponentialRampToValueAtTime(hertz(to), start2 + seconds);
  let body = new BiquadFilterNode(audio);
  body.frequency.setValueAtTime(8 * hertz(pitch), start2).exponentialRampToValueAtTime(2 * hertz(pitch), start2 + seconds), string.connect(body).connect(fading(audio, start2, seconds, volume)), string.start(start2), string.stop(start2 + seconds);
}
function rattle(audio, { at, pitch, seconds = 0.05, volume = 0.5 }) {
  let start2 = audio.currentTime + at, buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0
  );
  let noise = new AudioBufferSourceNode(audio, { buffer }), band = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz(pitch), Q: 2 });
  noise.connect(band).connect(fading(audio, start2, seconds, volume)), noise.start(start2);
}
function fading(audio, start2, seconds, volume) {
  let level = new GainNode(audio, { gain: 0 });
  return level.gain.setValueAtTime(0, start2).linearRampToValueAtTime(volume, start2 + 5e-3), level.gain.exponentialRampToValueAtTime(1e-3, start2 + seconds), level.connect(audio.destination), level;
}

// client/src/moments/sound.ts
var run = (gap, pitches, more = {}) => pitches.map((pitch, index) => ({ at: index * gap, pitch, ...more })), SOUNDS = {
  join: [
    [
      { at: 0, pitch: -2, to: 10, seconds: 0.16 },
      { at: 0.14, pitch: 12 }
    ],
    []
  ],
  turn: [run(0.11, [5, 12]), []],
  roll: [[], [0, 0.09, 0.16, 0.26, 0.33, 0.37].map((at, index) => ({ at, pitch: 22 + 3 * (index % 3) }))],
  hop: [[{ at: 0, pitch: 7, to: 12, seconds: 0.07, volume: 0.1 }], []],
  step: [[], [{ at: 0, pitch: -5, seconds: 0.08 }]],
  bump: [[{ at: 0, pitch: -22, to: -30, seconds: 0.15, volume: 0.4 }], []],
  card: [run(0.09, [-7, -4, 0, 6], { seconds: 0.9 }), [{ at: 0, pitch: 34, seconds: 0.25, volume: 0.2 }]],
  right: [run(0.08, [5, 9, 12, 17]), []],
  wrong: [run(0.22, [-5, -11], { wave: "sawtooth", volume: 0.09 }), []],
  robbery: [
    [
      { at: 0, pitch: -12, to: 14, seconds: 0.5 },
      { at: 0.1, pitch: 14, to: -12, seconds: 0.5 }
    ],
    [{ at: 0.6, pitch: -14, seconds: 0.25, volume: 1 }]
  ],
  roar: [
    run(0.03, [-29, -28], { wave: "sawtooth", to: -36, seconds: 1, volume: 0.25 }),
    [{ at: 0, pitch: -18, seconds: 0.9, volume: 1 }]
  ],
  "knock-back": [
    run(0.1, [0, -4, -7, -12], { seconds: 0.25 }),
    [{ at: 0, pitch: -20, seconds: 0.3, volume: 1 }]
  ],
  treasure: [run(0.07, [5, 7, 12, 14, 17, 19, 24, 29], { seconds: 1.1, volume: 0.1 }), []],
  win: [
    [
      ...run(0.15, [-7, -7, 0, 5]),
      ...[5, 9, 12, 17].map((pitch) => ({ at: 0.7, pitch, seconds: 1.6, volume: 0.1 }))
    ],
    run(0.15, [-16, -16, -16, -16], { seconds: 0.14 })
  ]
};
function playSound(sound, after = 0) {
  let audio = soundIsOn.peek() && runningAudio();
  if (!audio) return;
  let [notes, noises] = SOUNDS[sound];
  for (let note of notes) pluck(audio, { ...note, at: note.at + after });
  for (let noise of noises) rattle(audio, { ...noise, at: noise.at + after });
}

// client/src/moments/moments.tsx
var MOST_WAITING = 2, queue = y3([]), count = 0, timer2;
function playMoment(moment) {
  var _a3;
  if (still()) {
    for (let [sound] of ((_a3 = moment.sounds) == null ? void 0 : _a3.slice(-1)) ?? []) playSound(sound);
    return;
  }
  let [playing, ...waiting] = queue.peek(), added = { ...moment, id: count++ };
  queue.value = playing ? [playing, ...[...waiting, added].slice(-MOST_WAITING)] : [added], playing || begin(added);
}
var momentIsPlaying = () => queue.value.length > 0, momentIsDue = (name) => queue.value.some((moment) => moment.name === name);
function skipMoments() {
  clearTimeout(timer2), queue.peek().length > 0 && (queue.value = []);
}
function begin(moment) {
  for (let [sound, after] of moment.sounds ?? []) playSound(sound, after);
  moment.shakes && shake(), timer2 = setTimeout(() => {
    queue.value = queue.peek().slice(1), queue.peek().length > 0 && begin(queue.peek()[0]);
  }, moment.ms);
}
function shake() {
  var _a3, _b, _c;
  let frames = [0, -9, 8, -6, 5, -2, 0].map((pixels) => ({ transform: `translateX(${pixels}px)` }));
  (_a3 = document.querySelector("main")) == null || _a3.animate(frames, 450), ((_b = navigator.userActivation) == null ? void 0 : _b.hasBeenActive) !== !1 && ((_c = navigator.vibrate) == null || _c.call(navigator, [90, 50, 140]));
}
var covered = !1, inputCutASceneShort = () => covered;
function skipOnInput() {
  var _a3;
  covered = !!((_a3 = queue.peek()[0]) != null && _a3.scene), skipMoments();
}
for (let input of ["pointerdown", "keydown"]) addEventListener(input, skipOnInput, !0);
function Moments() {
  let [moment] = queue.value;
  return moment ? /* @__PURE__ */ a4(
    "div",
    {
      class: "moment",
      "data-moment": moment.name,
      "aria-hidden": "true",
      style: { "--ms": `${moment.ms}ms` },
      children: moment.scene
    },
    moment.id
  ) : null;
}

// client/src/moments/music.ts
var EIGHTH = 0.27, SCALE = [-7, -5, -4, -2, 0, 2, 3, 5, 7, 8], BARS = [
  [-19, 4],
  [-19, 2],
  [-21, 3],
  [-19, 0],
  [-16, 6],
  [-21, 5],
  [-14, 3],
  [-19, 0]
], BEATS = [0, 3, 5];
function playBar(audio, [bass, centre]) {
  pluck(audio, { at: 0.05, pitch: bass, seconds: 7 * EIGHTH, volume: 0.09 });
  let degree = centre;
  for (let eighth = 0; eighth < 7; eighth++) {
    let at = 0.05 + eighth * EIGHTH, onBeat = BEATS.includes(eighth);
    onBeat && rattle(audio, { at, pitch: eighth ? -2 : -16, seconds: 0.12, volume: 0.18 }), (onBeat || Math.random() < 0.45) && (pluck(audio, { at, pitch: SCALE[degree], seconds: 0.9, volume: onBeat ? 0.05 : 0.03 }), degree = Math.max(0, Math.min(SCALE.length - 1, degree + (Math.random() < 0.5 ? -1 : 1))));
  }
}
function playMusicWhileOn() {
  x3(() => {
    if (!musicIsOn.value) return;
    let bar = 0, timer4 = setInterval(() => {
      let audio = !document.hidden && runningAudio();
      audio && playBar(audio, BARS[bar++ % BARS.length]);
    }, 7e3 * EIGHTH);
    return () => clearInterval(timer4);
  });
}

// client/src/net/outbox.ts
var Outbox = class {
  constructor(key) {
    this.key = key;
    this.requests = y3([]);
    /** Whoever waits for each request that this page made. One from before a reload has nobody. */
    this.waiting = /* @__PURE__ */ new Map();
    this.requests.value = stored(key, [], "sessionStorage");
  }
  /** Adds a request. Gives null if the same one is already on its way, as after a double tap. */
  add(wanted2) {
    let spelt = JSON.stringify(wanted2);
    if (this.requests.peek().some(({ id: _5, ...other }) => JSON.stringify(other) === spelt)) return null;
    let request = { ...wanted2, id: newId() };
    return this.set([...this.requests.peek(), request]), { request, settled: new Promise((settle) => this.waiting.set(request.id, settle)) };
  }
  find(id) {
    return this.requests.peek().find((request) => request.id === id);
  }
  isFromBeforeReload(id) {
    return !this.waiting.has(id);
  }
  settle(id, done) {
    var _a3;
    this.set(this.requests.peek().filter((request) => request.id !== id)), (_a3 = this.waiting.get(id)) == null || _a3(done), this.waiting.delete(id);
  }
  set(requests) {
    this.requests.value = requests, store(this.key, requests.length > 0 ? requests : null, "sessionStorage");
  }
};

// client/src/net/patches.ts
function overlaid(old, patch) {
  if (!old || typeof old != "object" || (patch == null ? void 0 : patch.constructor) !== Object) return patch;
  let next = Array.isArray(old) ? [...old] : { ...old };
  for (let [key, value] of Object.entries(patch)) next[key] = overlaid(next[key], value);
  return next;
}
function patched(view, { type: _5, story = [], ...patch }) {
  let next = overlaid(view, patch);
  return !next.play || story.length === 0 ? next : { ...next, play: { ...next.play, story: [...next.play.story, ...story].slice(-16) } };
}

// client/src/net/connection.ts
var RETRY_MS = [200, 500, 1e3, 2e3], PING_MS = 5e3, SILENCE_MS = 7e3, UNOPENED_IF_BLOCKED = 2, Connection = class {
  /** `address` is the socket's, relative to the page. An `early` one to there serves as the first. */
  constructor(address, listener, early) {
    this.address = address;
    this.listener = listener;
    /** What keeps play from going on, in words. */
    this.trouble = y3("");
    /** Why this table cannot be shown at all. */
    this.refusal = y3("");
    this.failures = 0;
    this.unopened = 0;
    this.outbox = new Outbox(`outbox:${address.split("?")[0]}`), early ? queueMicrotask(() => this.takeOver(early)) : this.open();
    let ping = () => this.transmit({ type: "ping" });
    setInterval(ping, PING_MS);
    for (let waking of ["visibilitychange", "online", "pageshow"]) addEventListener(waking, ping);
  }
  /** True once the request is carried out. False if it is refused, or is a repeat of one on its way. */
  async send(wanted2) {
    let added = this.outbox.add(wanted2);
    return added && this.transmit(added.request), (added == null ? void 0 : added.settled) ?? !1;
  }
  /** Sends a message once, if it can. */
  transmit(message) {
    var _a3;
    ((_a3 = this.socket) == null ? void 0 : _a3.readyState) === WebSocket.OPEN && (this.socket.send(JSON.stringify(message)), this.expectAnswer());
  }
  open() {
    let address = new URL(this.address, location.href);
    address.protocol = address.protocol.replace("http", "ws"), this.use(new WebSocket(address.href));
  }
  takeOver({ socket, heard: heard2 }) {
    this.use(socket), (socket.readyState === WebSocket.OPEN || heard2.length > 0) && this.opened();
    for (let data of heard2) this.receive(JSON.parse(data));
    socket.readyState === WebSocket.CLOSED && this.reopen();
  }
  use(socket) {
    this.socket = socket, this.unopened++, socket.onopen = () => this.opened(), socket.onmessage = ({ data }) => this.receive(JSON.parse(data)), socket.onclose = () => this.reopen(), this.expectAnswer();
  }
  opened() {
    this.unopened = 0;
    for (let request of this.outbox.requests.peek()) this.transmit(request);
  }
  expectAnswer() {
    this.watchdog ??= setTimeout(() => {
      this.trouble.value ||= t2("connection.lost"), this.reopen();
    }, SILENCE_MS);
  }
  stopExpecting() {
    clearTimeout(this.watchdog), this.watchdog = void 0;
  }
  /** Firefox delays each socket by how many have failed, so none is tried until HTTP gets an answer. */
  async reopen() {
    if (this.stopExpecting(), this.socket && Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close(), !this.refusal.value) {
      for (; await pause(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]), !await serverAnswers(); )
        this.unopened = 0, this.trouble.value = t2("connection.lost");
      this.unopened >= UNOPENED_IF_BLOCKED && (this.trouble.value = t2("connection.blocked")), this.open();
    }
  }
  receive(message) {
    var _a3, _b;
    switch (this.stopExpecting(), message.type) {
      case "hello":
        this.listener.onHello(message.edition);
        break;
      case "chat":
        (_b = (_a3 = this.listener).onChat) == null || _b.call(_a3, message.lines);
        break;
      case "view":
      case "patch":
        this.view = message.type === "view" ? message : patched(this.view, message), this.failures = 0, this.trouble.value = "", this.listener.onView(this.view);
        break;
      default:
        this.settle(message);
    }
  }
  settle({ type, id, code, params, message }) {
    let reason = code ? worded({ code, params }, message) : "", request = this.outbox.find(id);
    if (type === "pong")
      this.outbox.requests.peek().length === 0 && (this.trouble.value = reason);
    else if (type === "pending")
      this.trouble.value = request ? t2("connection.not-saved", { reason }) : reason, request && setTimeout(() => this.outbox.find(id) && this.transmit(request), 1e3);
    else if (id === null) {
      this.refusal.value = this.view && code === "table.missing" ? t2("table.pruned") : reason, this.trouble.value = "";
      for (let unsent of this.outbox.requests.peek()) this.outbox.settle(unsent.id, !1);
    } else request && (this.trouble.value = "", type === "refused" && this.listener.onRefusal(reason), type === "stale" && request.type !== "draft" && this.outbox.isFromBeforeReload(id) && this.listener.onRefusal(t2("connection.too-late")), this.outbox.settle(id, type === "done"));
  }
};
async function serverAnswers() {
  let stop = new AbortController();
  setTimeout(() => stop.abort(), SILENCE_MS);
  let answer = await fetch("healthz", { cache: "no-store", signal: stop.signal }).catch(() => null);
  return (answer == null ? void 0 : answer.status) === 200 || (answer == null ? void 0 : answer.status) === 503;
}

// client/src/ui/settings/language-picker.tsx
var LanguageButton = ({ named }) => /* @__PURE__ */ a4(
  Button,
  {
    look: "quiet",
    icon: "globe",
    label: t2("language.change", { language: languageName(LANGUAGE) }),
    onPress: () => openDialog(t2("language.title"), Languages),
    children: named ? languageName(LANGUAGE) : void 0
  }
), Languages = () => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4("ul", { class: "languages bare-list", children: languages().map((code) => /* @__PURE__ */ a4("li", { lang: code, "aria-current": code === LANGUAGE, children: /* @__PURE__ */ a4(Button, { look: code === LANGUAGE ? "primary" : "quiet", onPress: () => switchLanguage(code), children: languageName(code) }) }, code)) }),
  /* @__PURE__ */ a4("p", { class: "note", children: t2("language.model-written") })
] });

// client/src/ui/frame.tsx
function Frame({ title, tools, fits, class: more = "", children }) {
  return /* @__PURE__ */ a4("div", { class: `frame ${fits ? "fits" : ""} ${more}`, children: [
    /* @__PURE__ */ a4("header", { class: "top", children: [
      /* @__PURE__ */ a4("h1", { children: /* @__PURE__ */ a4("a", { href: "./", "aria-label": t2("ui.home"), children: /* @__PURE__ */ a4(Figure, { name: "logo" }) }) }),
      /* @__PURE__ */ a4("div", { class: "top-title", children: title }),
      /* @__PURE__ */ a4("nav", { children: tools ?? /* @__PURE__ */ a4(LanguageButton, {}) })
    ] }),
    children
  ] });
}
var Narrow = ({ children }) => /* @__PURE__ */ a4("main", { class: "narrow", tabIndex: -1, children: /* @__PURE__ */ a4("div", { class: "panel stack", children }) });

// client/src/ui/hooks.ts
function useRedraw() {
  let [, count2] = p2((times) => times + 1, 0);
  return () => count2(0);
}

// client/src/ui/controls/fields.tsx
function useChange(onChange) {
  let redraw = useRedraw();
  return (value) => attempt(() => onChange == null ? void 0 : onChange(value)).then(redraw);
}
function Select({
  label,
  value,
  onChange,
  choices,
  unlabelled
}) {
  let change = useChange(onChange), id = j2();
  return /* @__PURE__ */ a4("div", { class: "field", children: [
    /* @__PURE__ */ a4("label", { for: id, class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4(
      "select",
      {
        id,
        value: choices.findIndex(([each]) => each === value),
        disabled: !onChange,
        onChange: (event) => change(choices[Number(event.currentTarget.value)][0]),
        children: choices.map(([, text], index) => /* @__PURE__ */ a4("option", { value: index, children: text }, index))
      }
    )
  ] });
}
function Segments({
  label,
  value,
  onChange,
  choices,
  unlabelled
}) {
  let change = useChange(onChange), name = j2();
  return /* @__PURE__ */ a4("fieldset", { class: "segments", disabled: !onChange, children: [
    /* @__PURE__ */ a4("legend", { class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4("div", { children: choices.map(([each, text], index) => /* @__PURE__ */ a4("label", { children: [
      /* @__PURE__ */ a4("input", { type: "radio", name, checked: each === value, onChange: () => change(each) }),
      /* @__PURE__ */ a4("span", { children: text })
    ] }, index)) })
  ] });
}
function Toggle({ label, value, onChange }) {
  let change = useChange(onChange);
  return /* @__PURE__ */ a4("label", { class: "field toggle", children: [
    /* @__PURE__ */ a4("span", { children: label }),
    /* @__PURE__ */ a4(
      "input",
      {
        type: "checkbox",
        checked: value,
        disabled: !onChange,
        onChange: (event) => change(event.currentTarget.checked)
      }
    )
  ] });
}
function Entry({ label, verb, onSubmit, initial = "", unlabelled, next, input }) {
  let [text, setText] = s2(initial), [run2] = useOnceAtATime(), id = j2();
  return /* @__PURE__ */ a4("form", { class: "entry", onSubmit: (event) => {
    event.preventDefault(), run2(async () => await onSubmit(text) === !0 && setText(""));
  }, children: [
    /* @__PURE__ */ a4("label", { for: id, class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4(
      "input",
      {
        id,
        dir: text ? "auto" : void 0,
        autocomplete: "off",
        required: !0,
        placeholder: unlabelled ? label : void 0,
        "data-next": next || void 0,
        ...input,
        value: text,
        onInput: (event) => setText(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a4(Button, { look: "primary", children: verb })
  ] });
}
function FilePicker({
  label,
  accept,
  onPick
}) {
  let [run2, busy] = useOnceAtATime();
  return /* @__PURE__ */ a4("label", { class: "button plain file-picker", "data-busy": busy || void 0, children: [
    /* @__PURE__ */ a4(Icon, { name: "upload" }),
    label,
    /* @__PURE__ */ a4("input", { type: "file", accept, onChange: ({ currentTarget: input }) => {
      var _a3;
      let file = (_a3 = input.files) == null ? void 0 : _a3[0];
      input.value = "", file && run2(() => onPick(file));
    } })
  ] });
}
function Fold({ title, children }) {
  let [open, setOpen] = s2(!1);
  return /* @__PURE__ */ a4("details", { class: "fold", onToggle: (event) => setOpen(event.currentTarget.open), children: [
    /* @__PURE__ */ a4("summary", { children: [
      title,
      /* @__PURE__ */ a4(Icon, { name: "down" })
    ] }),
    open && /* @__PURE__ */ a4("div", { class: "stack", children })
  ] });
}

// client/src/ui/settings/look-and-sound.tsx
function LookAndSound() {
  let chosen2 = preferences.value, setSound = (sound) => {
    prefer({ sound }), playSound("turn");
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("look.theme"),
        value: chosen2.theme,
        choices: [
          ["night", t2("look.night")],
          ["notebook", t2("look.notebook")]
        ],
        onChange: (theme2) => prefer({ theme: theme2 })
      }
    ),
    /* @__PURE__ */ a4(Toggle, { label: t2("look.plain"), value: chosen2.plain, onChange: (plain2) => prefer({ plain: plain2 }) }),
    /* @__PURE__ */ a4(Toggle, { label: t2("look.sound"), value: chosen2.sound, onChange: setSound }),
    /* @__PURE__ */ a4(Toggle, { label: t2("look.music"), value: chosen2.music, onChange: (music) => prefer({ music }) }),
    theme.value === "notebook" && /* @__PURE__ */ a4("p", { class: "note", children: t2("look.notebook-is-silent") })
  ] });
}

// client/src/art/creature.tsx
var Creature = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `creature-${name}`, class: "creature" }), CreaturePiece = ({ name, size }) => /* @__PURE__ */ a4(
  "use",
  {
    class: "piece",
    href: `#creature-${name}`,
    x: -size / 2,
    y: -size / 2,
    width: size,
    height: size * 1.074
  }
);

// client/src/pages/table/players.ts
var isPerson = (seat) => !seat.bot && !seat.program, Players = class {
  /** `lineup` is by place in the game. */
  constructor(lineup) {
    this.lineup = lineup;
    this.name = (place) => this.lineup[place].name;
    this.creature = (place) => this.lineup[place].creature;
    /** Whether a seat is the one and only person at this screen. */
    this.isYou = (place) => place !== null && !this.shared && this.lineup[place].yours;
    /** The arguments of a message that begins `{you, select, true {You…} other {{name}…}}`. */
    this.who = (place) => ({ you: this.isYou(place), name: this.name(place) });
    this.shared = lineup.filter((player) => player.yours).length > 1;
  }
};

// client/src/pages/table/table.ts
var HAND_OVER_MS = 700, currentTable = y3(null), namedInPlay = (seat) => seat.program ? { ...seat, name: t2("seats.program-name", { name: seat.name }) } : seat, Table = class extends Players {
  constructor(view, connection, onTv, before) {
    var _a3, _b, _c, _d;
    super(view.seats.slice(0, view.players).map(namedInPlay));
    this.view = view;
    this.connection = connection;
    this.onTv = onTv;
    this.receivedAt = performance.now();
    /** The address of one of this table's routes, for `api`. */
    this.route = (path) => `tables/${this.view.code}/${path}?key=${this.view.key}`;
    /** True once the request is carried out. A refusal is shown to the player. */
    this.ask = (request) => this.connection.send({ ...request, began: this.view.began });
    /** One of the host's own actions in a party. It is refused if the step has closed meanwhile. */
    this.direct = (verb, value) => {
      var _a3;
      return this.ask({ type: "direct", verb, value, step: (_a3 = this.view.step) == null ? void 0 : _a3.number });
    };
    /** A control's way to change a setting, or null for anyone but the host. */
    this.setter = (changes) => this.view.hosting ? (value) => this.ask({ type: "configure", ...changes(value) }) : null;
    /** The actions on offer with a verb. */
    this.offers = (verb) => {
      var _a3;
      return ((_a3 = this.view.play) == null ? void 0 : _a3.actions.filter((action) => action.verb === verb)) ?? [];
    };
    /** A seat's answer to its prompt, while that is on its way. A component that reads it follows it. */
    this.sent = (place) => this.connection.outbox.requests.value.flatMap(
      (request) => request.type === "act" && request.action.seat === place && request.prompt === this.view.prompts[place] ? [request.action] : []
    )[0];
    /** Answers a seat's prompt, once. */
    this.act = async (action) => this.shared && lastInputWasATap() && performance.now() - this.passedAt < HAND_OVER_MS || this.sent(action.seat) ? !1 : this.ask({ type: "act", prompt: this.view.prompts[action.seat], action });
    /** Saves an unfinished answer on the server, in case the clock runs out. */
    this.saveDraft = (action) => this.ask({ type: "draft", prompt: this.view.prompts[action.seat], action });
    this.game = view.game, this.party = ((_b = ((_a3 = view.lobby) == null ? void 0 : _a3.options) ?? view.play) == null ? void 0 : _b.mode) === "party", this.gameKey = `${view.code}:${view.began}`, this.yours = view.seats.filter((seat) => seat.yours);
    let sameSeat = ((_c = before == null ? void 0 : before.view.play) == null ? void 0 : _c.seat) === ((_d = view.play) == null ? void 0 : _d.seat);
    this.passedAt = before && sameSeat ? before.passedAt : this.receivedAt;
  }
  /** The game. There is none in the lobby. */
  get play() {
    return this.view.play;
  }
  /** The arguments of a message about the host, who may have no seat and so no name. */
  get whoHosts() {
    let seat = this.view.seats.find((seat2) => seat2.host);
    return { seated: !!seat, host: (seat == null ? void 0 : seat.name) ?? "" };
  }
  /** Whether this screen is at a class, and is not the teacher's. */
  get isPupil() {
    return !!this.view.classroom && !this.view.hosting;
  }
}, withCreatureNames = (view) => {
  var _a3;
  return ((_a3 = view.classroom) == null ? void 0 : _a3.names) === "creatures" ? { ...view, seats: view.seats.map((seat) => ({ ...seat, name: t2(`creature.${seat.creature}`) })) } : view;
}, useTable = () => currentTable.value;

// client/src/ui/announce.ts
function announce(text, lang) {
  var _a3;
  let log = document.getElementById("announcements");
  log.append(Object.assign(document.createElement("p"), { textContent: text }, lang ? { lang } : {})), log.children.length > 20 && ((_a3 = log.firstElementChild) == null || _a3.remove());
}

// client/src/pages/table/chat/lines.ts
var SHOWN_MS = 7e3, lines = y3([]), fresh = y3(0), read = y3(stored("chat-read", [0, ""])), heard, timer3, senderOf = ({ name }) => name ?? t2("chat.host"), isOwn = ({ yours, view }, { name, seat }) => name === null ? view.access.real_host : yours.some(({ id }) => id === seat);
function receiveLines(latest) {
  let table = currentTable.peek();
  lines.value = latest;
  for (let line of latest)
    !table || heard === void 0 || line.number <= heard || (announce(t2("chat.said", { name: senderOf(line), text: line.text })), !isOwn(table, line) && (playSound("hop"), fresh.value = line.number, clearTimeout(timer3), timer3 = setTimeout(() => fresh.value = 0, SHOWN_MS)));
  heard = Math.max(heard ?? 0, ...latest.map(({ number: number2 }) => number2));
}
function unread(table) {
  let [last, key] = read.value;
  return lines.value.filter((line) => !isOwn(table, line) && (key !== table.view.key || line.number > last)).length;
}
function markRead(table) {
  fresh.value = 0, read.value = [heard ?? 0, table.view.key], store("chat-read", read.value);
}

// client/src/pages/table/chat/chat.tsx
var LONGEST_TEXT = 120, typed = "", mayWrite = ({ yours, view }) => yours.length > 0 || view.access.real_host, openChat = () => openDialog(t2("chat.title"), Chat);
function ChatButton({ table }) {
  let { chat, seats, access } = table.view, company = !access.real_host || seats.some((seat) => !seat.yours && !seat.free);
  if (!chat || !(lines.value.length > 0 || mayWrite(table) && company)) return null;
  let count2 = unread(table);
  return /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      icon: "chat",
      class: `chat-button ${count2 ? "unread" : ""}`,
      label: count2 ? t2("chat.unread", { count: count2 }) : t2("chat.title"),
      onPress: openChat
    }
  );
}
function FreshLine() {
  let line = lines.value.find(({ number: number2 }) => number2 === fresh.value);
  return line ? /* @__PURE__ */ a4("div", { class: "chat-line chat-fresh", "aria-hidden": "true", onClick: openChat, children: /* @__PURE__ */ a4(Said, { line }) }, line.number) : null;
}
var Said = ({ line }) => /* @__PURE__ */ a4($, { children: [
  line.creature && /* @__PURE__ */ a4(Creature, { name: line.creature }),
  /* @__PURE__ */ a4("span", { children: [
    /* @__PURE__ */ a4("b", { dir: "auto", children: senderOf(line) }),
    " ",
    /* @__PURE__ */ a4("bdi", { children: line.text })
  ] })
] });
function Chat() {
  let table = useTable();
  if (y2(() => markRead(table), [lines.value]), !table.view.chat) return /* @__PURE__ */ a4("p", { class: "note", children: t2("chat.off") });
  let send = async (text) => {
    let sent = await table.connection.send({ type: "say", text });
    return sent && (typed = ""), sent;
  };
  return /* @__PURE__ */ a4($, { children: [
    mayWrite(table) && /* @__PURE__ */ a4("div", { onInput: ({ target }) => typed = target.value, children: /* @__PURE__ */ a4(
      Entry,
      {
        label: t2("chat.write"),
        verb: t2("chat.send"),
        unlabelled: !0,
        initial: typed,
        input: { maxLength: LONGEST_TEXT, autofocus: !unread(table) },
        onSubmit: send
      }
    ) }),
    /* @__PURE__ */ a4("ol", { class: "bare-list", children: [...lines.value].reverse().map((line) => /* @__PURE__ */ a4("li", { class: "chat-line", children: /* @__PURE__ */ a4(Said, { line }) }, line.number)) }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("chat.who-reads") })
  ] });
}

// client/src/ui/controls/copy.tsx
function Copyable({ label, text, verb }) {
  let field = _2(null), rows = text.split(`
`).length, copy = async () => {
    var _a3, _b;
    (_a3 = field.current) == null || _a3.select();
    let written = await ((_b = navigator.clipboard) == null ? void 0 : _b.writeText(text).then(
      () => !0,
      () => !1
    ));
    toast(written || document.execCommand("copy") ? t2("ui.copied") : t2("ui.copy-by-hand"));
  };
  return /* @__PURE__ */ a4("div", { class: "entry", children: [
    rows > 1 ? /* @__PURE__ */ a4("textarea", { ref: field, "aria-label": label, readOnly: !0, value: text, dir: "auto", rows }) : /* @__PURE__ */ a4("input", { ref: field, "aria-label": label, readOnly: !0, value: text, dir: "ltr" }),
    /* @__PURE__ */ a4(Button, { icon: "copy", onPress: copy, children: verb })
  ] });
}

// client/src/pages/table/invite/addresses.ts
var ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname), MS_BETWEEN_LOOKS = 3e3, network = y3(null), addresses = p3(() => {
  let { public: anywhere, links = [] } = network.value ?? {};
  return anywhere ? [anywhere, ...links] : links;
}), chosen = y3(0), nextLook;
async function askNetwork(path = "network", change) {
  var _a3;
  try {
    network.value = await api(path, change), change && (chosen.value = 0);
  } finally {
    clearTimeout(nextLook), (_a3 = network.value) != null && _a3.tunnel && (nextLook = window.setTimeout(look, MS_BETWEEN_LOOKS));
  }
}
var look = () => askNetwork().catch(() => null);
function useShareable(page) {
  y2(() => {
    look();
  }, []);
  let address = addresses.value[chosen.value] ?? addresses.value[0];
  return { link: new URL(page, address ?? location.href).href, reachable: !ONLY_HERE || !!address };
}

// client/src/pages/table/invite/network-buttons.tsx
function NetworkButtons() {
  var _a3;
  if (!((_a3 = network.value) != null && _a3.at_this_machine)) return null;
  let { links, tunnel } = network.value;
  return /* @__PURE__ */ a4($, { children: [
    links.length === 0 && !network.value.public && /* @__PURE__ */ a4(Button, { onPress: () => askNetwork("network", {}), children: t2("invite.let-phones-in") }),
    tunnel === "lost" && /* @__PURE__ */ a4("p", { class: "warning", role: "alert", children: t2("tunnel.lost") }),
    tunnel === "opening" ? /* @__PURE__ */ a4("p", { role: "status", children: t2("tunnel.opening") }) : /* @__PURE__ */ a4(Button, { look: "quiet", onPress: tunnel === "open" ? offerToClose : offerToOpen, children: t2(tunnel === "open" ? "tunnel.close" : "tunnel.offer") })
  ] });
}
var share = (open) => askNetwork("network/share", { open }), offerToClose = () => confirmFirst(t2("tunnel.close"), t2("tunnel.close-warning"), () => share(!1)), offerToOpen = () => openDialog(t2("tunnel.offer"), () => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4("p", { children: t2("tunnel.anyone") }),
  /* @__PURE__ */ a4("p", { class: "note", children: t2("tunnel.terms") }),
  /* @__PURE__ */ a4(Button, { look: "primary", onPress: () => share(!0).then(closeAllDialogs), children: t2("tunnel.open") })
] }));

// client/src/pages/table/invite/invite.tsx
var invitationTo = ({ view }) => `${view.code}?key=${view.key}`;
function QrCode({ page }) {
  let { link, reachable } = useShareable(page);
  return /* @__PURE__ */ a4(
    "img",
    {
      class: `qr ${reachable ? "" : "shut"}`,
      src: `api/qr?link=${encodeURIComponent(link)}`,
      alt: t2("invite.qr")
    }
  );
}
function Invite({ page, code }) {
  var _a3;
  let { link, reachable } = useShareable(page), links = addresses.value, atHome = (_a3 = network.value) == null ? void 0 : _a3.links.some((each) => link.startsWith(each));
  return /* @__PURE__ */ a4("div", { class: "invite", children: [
    /* @__PURE__ */ a4(QrCode, { page }),
    /* @__PURE__ */ a4("div", { children: [
      code && /* @__PURE__ */ a4("p", { class: `table-code ${code.length > 6 ? "long" : ""}`, children: code }),
      /* @__PURE__ */ a4("p", { class: reachable ? "note" : "warning", children: reachable ? t2("invite.how", { hasCode: !!code }) : t2("invite.only-here") })
    ] }),
    /* @__PURE__ */ a4("div", { class: "stack", children: [
      /* @__PURE__ */ a4(NetworkButtons, {}),
      /* @__PURE__ */ a4(Copyable, { label: t2("invite.link"), text: link, verb: t2("invite.copy") }),
      atHome && /* @__PURE__ */ a4("p", { class: "note", children: t2("invite.same-network") }),
      links.length > 1 && /* @__PURE__ */ a4(
        Select,
        {
          label: t2("invite.address"),
          choices: [...links.entries()],
          value: chosen.value,
          onChange: (index) => {
            chosen.value = index;
          }
        }
      )
    ] })
  ] });
}
var TvLink = ({ table }) => /* @__PURE__ */ a4(
  LinkButton,
  {
    look: "quiet",
    icon: "tv",
    href: `${invitationTo(table)}&tv`,
    newTab: table.yours.length > 0 || table.view.hosting,
    children: t2("invite.tv")
  }
);

// client/src/ui/input/listen.ts
function listen(kinds, listener, capture = !1) {
  for (let kind of kinds) addEventListener(kind, listener, capture);
  return () => {
    for (let kind of kinds) removeEventListener(kind, listener, capture);
  };
}
var onLeaving = (listener) => listen(["pagehide", "visibilitychange"], listener);

// client/src/pages/table/play/reactions.tsx
var SIGNS = ["clap", "laugh", "wow", "think", "oops"], Reactions = ({ table }) => /* @__PURE__ */ a4("div", { class: "reactions", "aria-hidden": "true", children: table.view.seats.map(
  ({ id, creature, reaction }) => reaction && /* @__PURE__ */ a4("div", { class: "reaction", style: { "--across": reaction.id % 7 / 8 }, children: [
    /* @__PURE__ */ a4(Drawing, { id: `sign-${reaction.sign}`, class: "sign" }),
    /* @__PURE__ */ a4(Creature, { name: creature })
  ] }, `${id} ${reaction.id}`)
) });
function ReactionPicker({ table }) {
  let [open, setOpen] = s2(!1);
  if (y2(() => listen(["keydown"], (event) => event.key === "Escape" && setOpen(!1)), []), table.yours.length === 0 || !table.view.seats.some((seat) => !seat.yours && !seat.free)) return null;
  let react = (sign) => {
    table.connection.transmit({ type: "react", sign }), setOpen(!1);
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "smile",
        label: t2("reaction.open"),
        pressed: open,
        onPress: () => setOpen(!open)
      }
    ),
    open && /* @__PURE__ */ a4("div", { class: "reaction-picker panel", children: SIGNS.map((sign) => /* @__PURE__ */ a4(
      "button",
      {
        type: "button",
        "aria-label": t2(`reaction.${sign}.name`),
        onClick: () => react(sign),
        children: /* @__PURE__ */ a4(Drawing, { id: `sign-${sign}`, class: "sign" })
      },
      sign
    )) })
  ] });
}

// client/src/pages/table/play/story.tsx
function told(table, line) {
  let text = screensOf(table).told(table, line);
  return text && line.played_by ? t2(`story.by-${line.played_by}`, { line: text }) : text;
}
var toldLines = (table) => {
  var _a3;
  return (((_a3 = table.view.play) == null ? void 0 : _a3.story) ?? []).map((line) => ({ ...line, text: told(table, line) })).filter(({ text }) => text).reverse();
}, openLog = () => openDialog(t2("story.title"), Log);
function Log() {
  let table = useTable(), lines2 = toldLines(table);
  return lines2.length === 0 ? /* @__PURE__ */ a4("p", { class: "note", children: t2("story.empty") }) : /* @__PURE__ */ a4("ol", { class: "log bare-list", children: lines2.map(({ number: number2, seat, text }) => /* @__PURE__ */ a4("li", { children: [
    seat >= 0 && /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }),
    /* @__PURE__ */ a4("span", { children: text })
  ] }, number2)) });
}
function LatestLine({ table }) {
  let [line] = toldLines(table);
  return /* @__PURE__ */ a4("p", { class: "latest", "aria-hidden": "true", children: [
    (line == null ? void 0 : line.seat) >= 0 && /* @__PURE__ */ a4(Creature, { name: table.creature(line.seat) }),
    /* @__PURE__ */ a4("span", { children: line == null ? void 0 : line.text })
  ] }, line == null ? void 0 : line.number);
}

// client/src/net/join-codes.ts
function joinCodeIn(typed2) {
  var _a3;
  let linked = (_a3 = /(?:^|\/)me\/?(?:\?[^#]*)?#([\w-]+)/i.exec(typed2)) == null ? void 0 : _a3[1], letters = typed2.replace(/[\s\p{Pd}#]/gu, "");
  return linked ?? (/^[a-z\d]+$/i.test(letters) && letters.length > 12 ? letters : "");
}
var mePageFrom = ({ code, key }) => `me?table=${code}&key=${key}`, offerToJoin = (code, page = "me") => location.assign(`${page}#${encodeURIComponent(code)}`);

// client/src/pages/table/class/moving.tsx
var ownTable = ({ hosting, pairs }) => {
  var _a3;
  return hosting ? null : (_a3 = pairs.find(({ code }) => code)) == null ? void 0 : _a3.code;
};
function followTheTeacher({ view, yours }) {
  var _a3;
  let there = yours.length > 0 && ((_a3 = view.pair_of) == null ? void 0 : _a3.dismissed) && view.pair_of.code || ownTable(view), move = `moved:${view.code}:${there}`;
  !there || stored(move, !1, "sessionStorage") || (store(move, !0, "sessionStorage"), location.assign(there));
}
var pairsPage = (code) => `pairs?table=${code}`;
function ToPairs({ table: { view } }) {
  let own = ownTable(view);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: t2("class.in-pairs") }),
    (own || view.hosting) && /* @__PURE__ */ a4(LinkButton, { look: "primary", next: !0, href: own || pairsPage(view.code), children: own ? t2("class.pairs.to-own") : t2("class.pairs.to-all") })
  ] });
}
function ToClass({ table: { view } }) {
  if (!view.pair_of) return null;
  let { code, dismissed } = view.pair_of, toPairs = view.hosting && !dismissed;
  return /* @__PURE__ */ a4(LinkButton, { href: toPairs ? pairsPage(code) : code, children: toPairs ? t2("class.pairs.to-all") : t2("class.back") });
}

// client/src/i18n/formats.ts
var number = (value, digits = 0) => value.toLocaleString(LANGUAGE, { maximumFractionDigits: digits }), percent = (chance) => chance.toLocaleString(LANGUAGE, { style: "percent" });

// client/src/ui/controls/choices.ts
var CARD_LEVELS = ["children", "family", "tough"], LEVELS = ["easy", "medium", "hard"], levels = () => LEVELS.map((level) => [level, t2(`ui.level.${level}`)]), cardLevels = () => CARD_LEVELS.map((level) => [level, t2(`enigma.lobby.level-${level}`)]), numbers = (from, to) => Array.from({ length: to - from + 1 }, (_5, index) => [from + index, number(from + index)]), including = (chosen2, values, label = number) => [.../* @__PURE__ */ new Set([...values, chosen2 ?? values[0]])].sort((one, other) => one - other).map((value) => [value, label(value)]);

// client/src/pages/table/lobby/table-options.tsx
var CLOCK_SECONDS = [30, 60, 120, 300, 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400], STEP_SECONDS = [20, 30, 60, 90, 120], GAME_MINUTES = [5, 10, 15, 20, 30, 45];
function WhoGoesFirst({ table, lobby }) {
  let seats = table.lineup.map(({ id, name }) => [id, name]);
  return /* @__PURE__ */ a4(
    Select,
    {
      label: t2("lobby.first"),
      value: seats.some(([id]) => id === lobby.first) ? lobby.first : null,
      choices: [[null, t2("lobby.lots")], ...seats],
      onChange: table.setter((first) => ({ first }))
    }
  );
}
function TurnClock({ table, lobby }) {
  return /* @__PURE__ */ a4(
    Select,
    {
      label: table.party ? t2("lobby.step-clock") : t2("lobby.clock"),
      value: lobby.clock,
      choices: [
        [null, table.party ? t2("lobby.usual-clock") : t2("lobby.no-clock")],
        ...including(lobby.clock, table.party ? STEP_SECONDS : CLOCK_SECONDS, lengthOf)
      ],
      onChange: table.setter((clock) => ({ clock }))
    }
  );
}
function TimeLimit({ table, lobby }) {
  return table.party ? /* @__PURE__ */ a4(
    Select,
    {
      label: t2("lobby.time-limit"),
      value: lobby.minutes,
      choices: [
        [null, t2("lobby.no-limit")],
        ...including(lobby.minutes, GAME_MINUTES, (minutes) => t2("clock.minutes", { minutes }))
      ],
      onChange: table.setter((minutes) => ({ minutes }))
    }
  ) : null;
}
function lengthOf(seconds) {
  return seconds % 86400 === 0 ? t2("clock.days", { days: seconds / 86400 }) : seconds % 3600 === 0 ? t2("clock.hours", { hours: seconds / 3600 }) : seconds % 60 === 0 ? t2("clock.minutes", { minutes: seconds / 60 }) : t2("clock.seconds", { seconds });
}
var BotPace = ({ table }) => /* @__PURE__ */ a4(
  Select,
  {
    label: table.party ? t2("lobby.party-pace") : t2("lobby.pace"),
    value: table.view.pace,
    choices: ["slow", "normal", "fast", "instant"].map((pace) => [pace, t2(`lobby.pace-${pace}`)]),
    onChange: table.view.hosting || !table.party && !table.isPupil && table.lineup.some((seat) => seat.yours) ? (pace) => table.ask({ type: "configure", pace }) : null
  }
);
function DoorOptions({ table }) {
  let { admission, deputy, real_host, removed } = table.view.access;
  return real_host ? /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("access.admission"),
        value: admission,
        choices: ["open", "approve", "locked"].map((each) => [
          each,
          t2(`access.admission-${each}`)
        ]),
        onChange: (admission2) => table.ask({ type: "configure", admission: admission2 })
      }
    ),
    !table.view.classroom && /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("access.deputy"),
        value: deputy,
        onChange: (deputy2) => table.ask({ type: "configure", deputy: deputy2 })
      }
    ),
    !table.view.classroom && /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("chat.allow"),
        value: table.view.chat,
        onChange: (chat) => table.ask({ type: "configure", chat })
      }
    ),
    removed.map(({ seat, name }) => /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => table.ask({ type: "readmit", seat }), children: t2("access.readmit", { name }) }, seat))
  ] }) : null;
}

// client/src/ui/controls/name-form.tsx
var LONGEST_NAME = 20, knownName = () => stored("name", "");
function NameForm({ verb, onName, autofocus = !0 }) {
  let submit = async (name) => {
    await onName(name) && store("name", name);
  };
  y2(() => {
    autofocus && focusNext();
  }, []);
  let input = { maxLength: LONGEST_NAME, autocomplete: "nickname", autofocus };
  return /* @__PURE__ */ a4(Entry, { label: t2("ui.your-name"), verb, initial: knownName(), next: !0, input, onSubmit: submit });
}

// client/src/art/creature-colours.ts
var CREATURE_COLOURS = {
  owl: "#f6b93b",
  fish: "#4cc3e8",
  octopus: "#f58fd6",
  bee: "#b5dc5a",
  fox: "#ff8a4c",
  tortoise: "#5fd6b0",
  crab: "#ff6464",
  dolphin: "#8ea6ff",
  snake: "#3fbf55",
  frog: "#f7f06a",
  hare: "#f7f1e8",
  cat: "#c58cff",
  ram: "#9fe3f0",
  boar: "#f4a9a0",
  horse: "#b7b2f7",
  lion: "#c9f0d8",
  swan: "#6fb7ff",
  rooster: "#ffe2a8",
  peacock: "#37c9c9",
  butterfly: "#ffb3d1",
  snail: "#cfe8a0",
  spider: "#e4e0ee",
  scorpion: "#ffb8e6",
  bat: "#ffb04f",
  stag: "#8fd08a",
  elephant: "#b8c7d6",
  hedgehog: "#d4e04a",
  mouse: "#fff0b0",
  squirrel: "#f59b6c",
  seahorse: "#8ef0dc",
  starfish: "#ff9eb0",
  jellyfish: "#5fd0e0",
  whale: "#ffe14d",
  lizard: "#ffa98f",
  beetle: "#6fdcb8",
  dragonfly: "#d9a6f5",
  heron: "#dcefff",
  camel: "#f2cf7a",
  bear: "#d6a071",
  monkey: "#9be06a"
};

// client/src/pages/table/seats/seat-dialog.tsx
function openSeat({ id, name }) {
  openDialog(t2("seats.seat-of", { name }), () => {
    let table = useTable(), seat = table.view.seats.find((each) => each.id === id);
    return seat ? /* @__PURE__ */ a4(SeatControls, { table, seat }) : /* @__PURE__ */ a4("p", { children: t2("seat.gone") });
  });
}
function SeatControls({ table, seat }) {
  var _a3;
  let { hosting, lobby, access, seats } = table.view, { id } = seat, ask = async (request) => await table.ask(request) && closeDialog(), inGame = table.lineup.some(({ id: id2 }) => id2 === seat.id), playing = !!table.view.play && !table.play.outcome && inGame;
  return /* @__PURE__ */ a4($, { children: [
    ((_a3 = table.view.classroom) == null ? void 0 : _a3.names) === "creatures" ? /* @__PURE__ */ a4("p", { class: "note", children: t2("class.creature-names") }) : seat.yours && access.name_set ? /* @__PURE__ */ a4("p", { class: "note", children: t2("name.set-by-host") }) : /* @__PURE__ */ a4(
      Entry,
      {
        label: t2("seats.name"),
        verb: t2("seats.rename"),
        initial: seat.name,
        input: { maxLength: LONGEST_NAME },
        onSubmit: (name) => ask({ type: "rename", seat: id, name })
      }
    ),
    seat.bot && hosting && /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("seats.bot-level"),
        value: seat.bot,
        choices: levels(),
        onChange: (level) => table.ask({ type: "bot", seat: id, level })
      }
    ),
    /* @__PURE__ */ a4(CreaturePicker, { table, seat }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      hosting && lobby && seat !== seats[0] && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => ask({ type: "promote", seat: id }), children: t2("seats.move-up") }),
      hosting && playing && !seat.bot && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => ask({ type: "bot", seat: id, level: "medium" }), children: t2("seats.stand-in") }),
      seat.bot && !seat.free && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => ask({ type: "resume", seat: id }), children: t2("seats.hand-back") }),
      (lobby || !inGame || !(seat.free || seat.yours)) && /* @__PURE__ */ a4(Remove, { table, seat, playing })
    ] })
  ] });
}
function Remove({ table, seat, playing }) {
  let { real_host } = table.view.access, verb = seat.yours && real_host && table.yours.length === 1 ? t2("seats.only-host") : t2("seats.remove"), remove = async () => {
    if (!await table.ask({ type: "remove", seat: seat.id })) return;
    closeDialog();
    let undo = () => table.ask({ type: "readmit", seat: seat.id });
    !seat.free && !seat.yours && toast(t2("seats.removed", { name: seat.name }), real_host ? undo : void 0);
  };
  return /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      onPress: playing ? () => confirmFirst(verb, t2("seats.remove-warning"), remove) : remove,
      children: verb
    }
  );
}
function CreaturePicker({ table, seat }) {
  let taken = table.view.seats.filter((other) => other !== seat).map((other) => other.creature), pick = async (creature) => {
    await table.ask({ type: "prefer", seat: seat.id, creature }) && (seat === table.yours[0] && store("creature", creature), closeDialog());
  };
  return /* @__PURE__ */ a4("div", { role: "group", class: "creature-picker", "aria-label": t2("seats.creature"), children: [
    /* @__PURE__ */ a4("p", { "aria-hidden": "true", children: t2("seats.creature") }),
    Object.keys(CREATURE_COLOURS).map((creature) => /* @__PURE__ */ a4(
      "button",
      {
        type: "button",
        "aria-label": t2(`creature.${creature}`),
        "aria-pressed": creature === seat.creature,
        disabled: taken.includes(creature),
        onClick: () => pick(creature),
        children: /* @__PURE__ */ a4(Creature, { name: creature })
      },
      creature
    ))
  ] });
}

// client/src/pages/table/seats/seats.tsx
var isCrowded = ({ view }) => view.seats.length > 14, Seats = ({ table }) => /* @__PURE__ */ a4(
  "ol",
  {
    class: "seats bare-list",
    "data-many": table.view.seats.length > 6 || void 0,
    "data-crowd": isCrowded(table) || void 0,
    children: table.view.seats.map((seat, place) => {
      let tags = tagsOf(table, seat, place), content = /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4(Creature, { name: seat.creature }, seat.creature),
        /* @__PURE__ */ a4("b", { dir: "auto", children: seat.name }),
        " ",
        /* @__PURE__ */ a4("span", { class: "note", children: tags.join(" · ") })
      ] });
      return /* @__PURE__ */ a4("li", { class: seat.away ? "away" : "", children: table.view.hosting || seat.yours && !(table.isPupil && table.view.play) ? /* @__PURE__ */ a4("button", { type: "button", class: "seat", title: t2("seats.change"), onClick: () => openSeat(seat), children: content }) : /* @__PURE__ */ a4("div", { class: "seat", children: content }) }, seat.id);
    })
  }
);
function tagsOf(table, seat, place) {
  return [
    seat.yours && (table.yours.length > 1 ? t2("seats.this-device") : t2("seats.you")),
    seat === table.view.seats.find((other) => other.host) && t2("seats.host"),
    seat.program && t2("seats.program"),
    seat.bot && t2("seats.bot", { level: seat.bot }),
    seat.away && t2("seats.away"),
    !table.party && place >= table.view.players && t2("seats.watches")
  ].filter((tag) => !!tag);
}
function AddSeats({ table }) {
  if (table.view.full || table.isPupil) return null;
  let add = async (name) => await table.ask({ type: "sit", name, lang: LANGUAGE }) && closeDialog(), addPerson = () => openDialog(t2("seats.add-here"), () => /* @__PURE__ */ a4(
    Entry,
    {
      label: t2("seats.their-name"),
      verb: t2("seats.add"),
      input: { maxLength: LONGEST_NAME, autofocus: !0 },
      onSubmit: add
    }
  ));
  return /* @__PURE__ */ a4("div", { class: "row even", children: [
    table.view.hosting && /* @__PURE__ */ a4(Button, { look: "quiet", icon: "bot", onPress: () => table.ask({ type: "bot", level: "medium" }), children: t2("seats.add-bot") }),
    !(table.party && table.yours.length > 0) && /* @__PURE__ */ a4(Button, { look: "quiet", icon: "plus", onPress: addPerson, children: t2("seats.add-here") })
  ] });
}

// client/src/pages/table/menu/delete-table.tsx
function DeleteTable({ route, onDeleted }) {
  let remove = async () => {
    await api(route, {}).catch((error) => {
      if (error.code !== "table.missing") throw error;
    }), onDeleted == null || onDeleted();
  };
  return /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      icon: "trash",
      onPress: () => confirmFirst(t2("menu.delete"), t2("menu.delete-warning"), remove),
      children: t2("menu.delete")
    }
  );
}

// client/src/pages/table/menu/menu.tsx
function Menu() {
  let table = useTable(), { came_from, code, seats, access } = table.view, { Settings } = screensSoFar(table);
  return /* @__PURE__ */ a4($, { children: [
    !came_from && /* @__PURE__ */ a4(Seats, { table }),
    !came_from && (table.party || seats.some((seat) => seat.bot)) && /* @__PURE__ */ a4(BotPace, { table }),
    Settings && /* @__PURE__ */ a4(Settings, { table }),
    /* @__PURE__ */ a4("div", { children: [
      !came_from && !table.view.pair_of && /* @__PURE__ */ a4(Fold, { title: t2("invite.title"), children: [
        /* @__PURE__ */ a4(Invite, { page: invitationTo(table), code }),
        /* @__PURE__ */ a4(TvLink, { table })
      ] }),
      !came_from && access.real_host && /* @__PURE__ */ a4(Fold, { title: t2("access.title"), children: /* @__PURE__ */ a4(DoorOptions, { table }) }),
      /* @__PURE__ */ a4(Fold, { title: t2("look.title"), children: /* @__PURE__ */ a4(LookAndSound, {}) })
    ] }),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(LanguageButton, { named: !0 }),
      /* @__PURE__ */ a4(LinkButton, { look: "quiet", icon: "user", href: mePageFrom(table.view), children: t2("device.title") })
    ] }),
    /* @__PURE__ */ a4(WaysOut, { table })
  ] });
}
function WaysOut({ table }) {
  let { came_from, hosting, may_resign, play, access } = table.view, playing = !!play && !play.outcome, own = table.lineup.filter((seat) => seat.yours), leave = async () => await table.ask({ type: "leave" }) && location.assign("./"), mayLeave = table.view.classroom ? table.yours.length > 0 && !play : table.yours.length > 0 || access.real_host, leaving = !playing || own.length === 0 ? "menu.leave-lobby" : table.view.leaving_resigns ? "menu.leave-resigns" : "menu.leave-to-bot";
  return /* @__PURE__ */ a4("div", { class: "row even", children: [
    may_resign && own.map(({ id, name }) => /* @__PURE__ */ a4(
      Careful,
      {
        verb: table.shared ? t2("menu.resign-as", { name }) : t2("menu.resign"),
        warning: t2("menu.resign-warning"),
        action: () => table.ask({ type: "resign", seat: id })
      },
      id
    )),
    !came_from && playing && hosting && /* @__PURE__ */ a4(
      Careful,
      {
        verb: t2("menu.stop"),
        warning: t2("menu.stop-warning"),
        action: () => table.ask({ type: "stop" })
      }
    ),
    /* @__PURE__ */ a4(ToClass, { table }),
    !came_from && mayLeave && /* @__PURE__ */ a4(Careful, { verb: t2("menu.leave"), warning: t2(leaving), action: leave }),
    access.owner && table.view.classroom && /* @__PURE__ */ a4(LinkButton, { look: "quiet", href: `report?table=${table.view.code}&key=${table.view.key}`, children: t2("report.title") }),
    access.owner && /* @__PURE__ */ a4(DeleteTable, { route: table.route("delete") }),
    came_from && /* @__PURE__ */ a4(LinkButton, { look: "quiet", href: came_from, children: t2("menu.back") })
  ] });
}
var Careful = ({ verb, warning, action }) => /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => confirmFirst(verb, warning, action), children: verb });

// client/src/pages/table/menu/tools.tsx
var LONGEST_SHOWN = 6;
function TableTools({ table }) {
  let { code, play } = table.view;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(ChatButton, { table }),
    /* @__PURE__ */ a4(ReactionPicker, { table }),
    play ? /* @__PURE__ */ a4(Button, { look: "quiet", icon: "log", label: t2("story.title"), onPress: openLog }) : /* @__PURE__ */ a4(LanguageButton, {}),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "help", label: t2("menu.rules"), onPress: () => openRules(table) }),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        class: "code",
        label: t2("menu.open", { code }),
        onPress: () => openDialog(t2("menu.title"), Menu),
        children: [
          code.length <= LONGEST_SHOWN && /* @__PURE__ */ a4("b", { children: code }),
          /* @__PURE__ */ a4(Icon, { name: "menu" })
        ]
      }
    )
  ] });
}
function openRules({ game }) {
  openDialog(t2("menu.how-to-play", { game: t2(`games.${game}.name`) }), () => {
    var _a3, _b;
    let table = useTable();
    return /* @__PURE__ */ a4("ol", { class: "stack", children: (_b = (_a3 = screensSoFar(table)).rules) == null ? void 0 : _b.call(_a3, table).map((rule) => /* @__PURE__ */ a4("li", { children: rule }, rule)) });
  });
}

// client/src/net/use-fetched.ts
function useFetched(path, fetchPath = api) {
  let [answer, setAnswer] = s2({}), questions = _2(0), reload = async () => {
    let question = ++questions.current;
    if (path === null) return;
    let found = await fetchPath(path).then(
      (value) => ({ value }),
      (refusal) => ({ refusal })
    );
    question === questions.current && setAnswer({ path, ...found });
  };
  return y2(() => {
    reload();
  }, [path]), { ...answer.path === path ? answer : {}, reload };
}

// client/src/net/new-table.ts
var QUICK_OPTIONS = {
  enigma: { rows: 7, riddles: { levels: ["children"] }, hints: !0 },
  minotaur: { width: 6, height: 6, dealt: !0, level: "medium" }
}, knownCreature = () => stored("creature", null);
async function goTo(address) {
  let left = new Promise((resume) => addEventListener("pagehide", resume, { once: !0 }));
  location.assign(address), await Promise.race([left, pause(15e3)]);
}
var goToTable = async (asking) => goTo((await asking).code);
var playABot = (game) => openTable(game, [
  sitting(),
  { type: "bot", level: "easy" },
  { type: "configure", options: QUICK_OPTIONS[game] },
  { type: "start" }
]);
var playerName = () => knownName() || t2("ui.nameless"), sitting = () => ({
  type: "sit",
  name: playerName(),
  creature: knownCreature(),
  lang: LANGUAGE
}), openTable = (game, requests) => goToTable(api("tables", { game, requests: requests.map((request) => ({ ...request, id: newId() })) }));

// client/src/ui/controls/join-code-entry.tsx
var JoinCodeEntry = ({
  onCode,
  initial
}) => /* @__PURE__ */ a4(
  Entry,
  {
    label: t2("device.code-or-link"),
    verb: t2("device.continue"),
    initial,
    input: { autocapitalize: "characters", spellcheck: !1 },
    onSubmit: (typed2) => onCode(joinCodeIn(typed2) || typed2)
  }
);

// client/src/pages/table/seats/recovery.tsx
var PASSING_ADDRESS = location.hostname.endsWith(".trycloudflare.com"), nudged = y3(stored("nudged-to-save", !1)), EnterJoinCode = ({ table }) => /* @__PURE__ */ a4(JoinCodeEntry, { onCode: (code) => offerToJoin(code, mePageFrom(table.view)) }), needsNudge = (table) => PASSING_ADDRESS && !nudged.value && table.yours.length > 0 && !table.view.step;
function NudgeButtons({ table }) {
  let dismiss = () => {
    store("nudged-to-save", !0), nudged.value = !0;
  };
  return /* @__PURE__ */ a4("div", { class: "row", children: [
    /* @__PURE__ */ a4(Button, { onPress: () => {
      dismiss(), location.assign(`${mePageFrom(table.view)}&save`);
    }, children: t2("device.save-link") }),
    /* @__PURE__ */ a4(Button, { look: "quiet", onPress: dismiss, children: t2("device.no-thanks") })
  ] });
}

// client/src/pages/table/seats/getting-a-seat.tsx
function GettingASeat({ table }) {
  var _a3, _b;
  let { access, full, lobby, play, seats } = table.view;
  if (access.barred) return /* @__PURE__ */ a4("p", { class: "warning", children: t2("table.removed") });
  let ask = async (request) => {
    let done = await table.ask(request);
    return done && closeAllDialogs(), done;
  }, nameless = ((_a3 = table.view.classroom) == null ? void 0 : _a3.names) === "creatures", verb = lobby || table.view.step ? t2("access.sit") : t2("access.sit-for-next"), sit = (name) => ask({ type: "sit", name, creature: knownCreature(), lang: LANGUAGE }), takeOver = ({ id, name: bot }) => nameless ? ask({ type: "take", seat: id, name: "", lang: LANGUAGE }) : openDialog(t2("access.take-seat", { name: bot }), () => /* @__PURE__ */ a4(
    NameForm,
    {
      verb: t2("access.take-it"),
      onName: (name) => ask({ type: "take", seat: id, name, lang: LANGUAGE })
    }
  )), shut = access.admission === "locked" && table.yours.length === 0, maySit = !shut && !full && table.yours.length === 0 && ((_b = access.own) == null ? void 0 : _b.state) !== "waiting", oneIsEnough = table.isPupil && table.yours.length > 0, bots = !shut && !oneIsEnough && (full || play && !play.outcome && !table.party) ? table.lineup.filter((seat) => seat.free) : [], claimable = seats.filter(
    (seat) => !oneIsEnough && !seat.free && !seat.yours && seat.claimed !== "by-you"
  );
  return /* @__PURE__ */ a4($, { children: [
    shut && /* @__PURE__ */ a4("p", { children: t2("table.locked") }),
    full && !shut && /* @__PURE__ */ a4("p", { class: "note", children: t2("access.full") }),
    bots.length > 0 && /* @__PURE__ */ a4("p", { children: t2("access.take-over") }),
    /* @__PURE__ */ a4(SeatButtons, { seats: bots, label: (name) => t2("access.take-seat", { name }), onPick: takeOver }),
    maySit && nameless && /* @__PURE__ */ a4("p", { children: t2("class.creature-names") }),
    maySit && (nameless ? /* @__PURE__ */ a4(Button, { look: "primary", next: !0, onPress: () => sit(""), children: verb }) : /* @__PURE__ */ a4(NameForm, { verb, onName: sit })),
    (claimable.length > 0 || table.yours.length === 0) && /* @__PURE__ */ a4(Fold, { title: t2("access.already-playing"), children: [
      /* @__PURE__ */ a4(
        SeatButtons,
        {
          seats: claimable,
          label: (name) => t2("access.claim", { name }),
          onPick: ({ id }) => ask({ type: "claim", seat: id })
        }
      ),
      /* @__PURE__ */ a4(EnterJoinCode, { table })
    ] }),
    /* @__PURE__ */ a4(TvLink, { table })
  ] });
}
var SeatButtons = ({ seats, label, onPick }) => seats.length > 0 && /* @__PURE__ */ a4("div", { class: "row seat-buttons", children: seats.map((seat) => /* @__PURE__ */ a4(Button, { onPress: () => onPick(seat), children: [
  /* @__PURE__ */ a4(Creature, { name: seat.creature }),
  label(seat.name)
] }, seat.id)) });

// client/src/pages/table/seats/notices.tsx
function Notices({ table }) {
  let { access, lobby, play, came_from } = table.view, live = play && !play.outcome && !came_from, notices2 = [
    ...access.to_answer.map((application) => toAnswer(table, application)),
    access.own && ownApplication(table, access.own),
    ...live ? table.lineup.map((seat) => absence(table, seat)) : [],
    play && !came_from && watching(table),
    needsNudge(table) && /* @__PURE__ */ a4(Notice, { text: t2("device.nudge"), children: /* @__PURE__ */ a4(NudgeButtons, { table }) }, "nudge")
  ].filter(Boolean);
  return /* @__PURE__ */ a4($, { children: lobby ? notices2 : notices2.slice(0, 1) });
}
var Notice = ({ text, children }) => /* @__PURE__ */ a4("div", { class: "notice", role: "status", children: [
  /* @__PURE__ */ a4("p", { children: text }),
  children
] }), nameOn = (table, { seat }) => {
  var _a3;
  return ((_a3 = table.view.seats.find(({ id }) => id === seat)) == null ? void 0 : _a3.name) ?? "";
}, numberOf = ({ id }) => Math.abs(id) % 1e3;
function toAnswer(table, application) {
  let { id, kind, name } = application, answer = (granted) => () => table.ask({ type: "grant", application: id, granted }), text = kind === "claim" ? t2("access.claimed", { name: nameOn(table, application), number: numberOf(application) }) : t2("access.wants-in", { name });
  return /* @__PURE__ */ a4(Notice, { text, children: [
    /* @__PURE__ */ a4(Button, { look: "primary", onPress: answer(!0), children: kind === "claim" ? t2("access.hand-over") : t2("access.let-in") }),
    /* @__PURE__ */ a4(Button, { look: "quiet", onPress: answer(!1), children: t2("access.refuse") })
  ] }, `answer ${id}`);
}
function ownApplication(table, application) {
  let { kind, state } = application;
  if (state === "granted") return null;
  let claim = { name: nameOn(table, application), number: numberOf(application) }, waiting = kind === "claim" ? t2("access.you-claimed", claim) : t2("access.you-wait");
  return /* @__PURE__ */ a4(Notice, { text: state === "waiting" ? waiting : t2(`access.was-${state}`), children: /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => table.ask({ type: "withdraw" }), children: state === "waiting" ? t2("access.withdraw") : t2("ui.ok") }) }, "own");
}
function absence(table, { id, name, yours, bot, away, awaited }) {
  return yours && bot ? /* @__PURE__ */ a4(Notice, { text: t2("seats.bot-plays-for-you"), children: /* @__PURE__ */ a4(Button, { onPress: () => table.ask({ type: "resume", seat: id }), children: t2("seats.resume") }) }, id) : table.party || !away || !awaited || bot || !(table.view.hosting || table.lineup.some((seat) => seat.yours)) ? null : /* @__PURE__ */ a4(Notice, { text: t2("seats.away-and-awaited", { name }), children: table.view.hosting && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => table.ask({ type: "bot", seat: id, level: "medium" }), children: t2("seats.stand-in") }) }, id);
}
function watching(table) {
  return table.view.hosting || table.lineup.some((seat) => seat.yours) ? null : table.view.step && table.yours.length > 0 ? /* @__PURE__ */ a4(Notice, { text: t2("party.joining-soon") }, "late") : /* @__PURE__ */ a4(Notice, { text: table.yours.length > 0 ? t2("access.seated-for-next") : t2("access.watching"), children: /* @__PURE__ */ a4(
    Button,
    {
      look: "primary",
      onPress: () => openDialog(t2("access.join-in"), () => /* @__PURE__ */ a4(GettingASeat, { table: useTable() })),
      children: t2("access.join-in")
    }
  ) }, "watching");
}

// client/src/pages/table/result/podium.tsx
var STEPS = 3, LEADERS = 6, ranked = (table) => [...table.lineup.keys()].sort(
  (one, other) => (table.lineup[one].place ?? 0) - (table.lineup[other].place ?? 0)
);
function Podium({ table }) {
  let { standing } = screensOf(table);
  return /* @__PURE__ */ a4("ol", { class: "podium bare-list", "data-moment": "end", children: ranked(table).slice(0, STEPS).map((place, index) => {
    var _a3;
    let { name, creature, place: rank } = table.lineup[place];
    return /* @__PURE__ */ a4("li", { class: `step-${index}`, style: { "--rank": Math.min(rank ?? STEPS, STEPS) }, children: [
      /* @__PURE__ */ a4("div", { class: "podium-player", children: [
        /* @__PURE__ */ a4("div", { class: "podium-creature", children: [
          /* @__PURE__ */ a4(Creature, { name: creature }),
          ((_a3 = table.play.outcome) == null ? void 0 : _a3.winners.includes(place)) && /* @__PURE__ */ a4(Figure, { name: "wreath" })
        ] }),
        /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: name })
      ] }),
      /* @__PURE__ */ a4("div", { class: "podium-block", children: [
        rank && /* @__PURE__ */ a4("strong", { children: t2("result.place", { place: rank }) }),
        /* @__PURE__ */ a4("span", { children: standing(table, place) })
      ] })
    ] }, place);
  }) });
}
function OwnPlace({ table }) {
  let own = ranked(table).slice(STEPS).find(table.isYou), place = own !== void 0 && table.lineup[own].place;
  return place ? /* @__PURE__ */ a4("b", { children: t2("result.own-place", { place, players: table.lineup.length }) }) : null;
}
var Awards = ({ table, awards }) => /* @__PURE__ */ a4("ul", { class: "awards bare-list", "aria-label": t2("result.awards"), children: awards.map((award, index) => {
  let { title, detail } = screensOf(table).award(award);
  return /* @__PURE__ */ a4("li", { style: { "--index": index }, children: [
    /* @__PURE__ */ a4(Creature, { name: table.creature(award.seat) }),
    /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4("b", { children: title }),
      /* @__PURE__ */ a4("span", { children: t2("result.award", { name: table.name(award.seat), detail }) })
    ] })
  ] }, award.kind);
}) });
function EveningScore({ table, whole }) {
  let people = table.view.seats.filter((seat) => !seat.free).sort((one, other) => other.score - one.score);
  return people.length < 2 || people[0].score === 0 ? null : /* @__PURE__ */ a4("section", { class: "evening", "aria-label": t2("result.evening"), children: [
    /* @__PURE__ */ a4("h3", { children: t2("result.evening") }),
    /* @__PURE__ */ a4("ol", { class: "bare-list", children: people.filter((seat, index) => whole || index < LEADERS || seat.yours).map(({ id, name, creature, score }) => /* @__PURE__ */ a4("li", { children: [
      /* @__PURE__ */ a4(Creature, { name: creature }),
      /* @__PURE__ */ a4("span", { class: "one-line", dir: "auto", children: name }),
      /* @__PURE__ */ a4("b", { children: score })
    ] }, id)) })
  ] });
}

// client/src/pages/table/result/verdict.ts
function verdictOf(table, { ending }) {
  let { winners, reason } = table.play.outcome, [winner] = winners;
  if (reason === "stopped") return { headline: t2("result.no-result"), why: t2("result.stopped") };
  let headline = headlineOf(table, winners);
  if (reason !== "resigned") return { headline, ...ending(table) };
  let loser = 1 - winner;
  return {
    headline,
    why: table.lineup[loser].left ? t2("result.left", { name: table.name(loser) }) : t2("result.resigned", table.who(loser))
  };
}
function headlineOf(table, winners) {
  return winners.length === 0 ? t2("result.draw") : winners.length === 1 || !table.party ? t2("result.wins", table.who(winners[0])) : t2("result.shared-win", { you: winners.some(table.isYou), winners: winners.length });
}

// client/src/games/names.ts
var GAME_NAMES = ["enigma", "minotaur"], MASCOTS = { enigma: "sphinx", minotaur: "minotaur" };

// client/src/pages/table/result/answers.tsx
function Answers({ table }) {
  let { code, began, key, access, guided } = table.view, played = table.lineup.some((seat) => seat.yours);
  return table.game !== "enigma" || guided || !(played || access.owner) ? null : /* @__PURE__ */ a4("div", { class: "row even result-more", children: [
    played && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: async () => {
      let people = await api(table.route(`misses/${began}`));
      openDialog(t2("misses.title"), () => /* @__PURE__ */ a4(OwnMisses, { people }));
    }, children: t2("misses.title") }),
    access.owner && /* @__PURE__ */ a4(LinkButton, { look: "quiet", href: `report?table=${code}&game=${began}&key=${key}`, children: t2("report.title") })
  ] });
}
function OwnMisses({ people }) {
  return people.length === 0 ? /* @__PURE__ */ a4("p", { children: t2("misses.none-asked") }) : /* @__PURE__ */ a4($, { children: people.map(({ name, asked, missed }) => /* @__PURE__ */ a4("div", { class: "stack", children: [
    people.length > 1 && /* @__PURE__ */ a4("h3", { dir: "auto", children: name }),
    /* @__PURE__ */ a4("p", { children: asked ? t2("misses.count", { missed: missed.length, asked }) : t2("misses.none-asked") }),
    /* @__PURE__ */ a4("ol", { class: "misses bare-list stack", children: missed.map(({ question, answer, answered, guess }, index) => /* @__PURE__ */ a4("li", { children: [
      /* @__PURE__ */ a4("p", { dir: "auto", children: question }),
      /* @__PURE__ */ a4("b", { children: t2("report.answer", { answer }) }),
      /* @__PURE__ */ a4("p", { class: "note", children: guess ? t2("misses.guess", { guess }) : t2(answered ? "report.aloud" : "report.mark.none") })
    ] }, index)) })
  ] }, name)) });
}

// client/src/pages/table/result/what-next.tsx
function WhatNext({ table, awards }) {
  let { code, began, key, has_record, hosting, came_from } = table.view;
  return /* @__PURE__ */ a4("section", { class: "dock", "aria-label": t2("play.what-to-do"), children: [
    /* @__PURE__ */ a4("div", { class: "row even", children: /* @__PURE__ */ a4(NextGame, { table }) }),
    /* @__PURE__ */ a4("div", { class: "row even result-more", children: [
      /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => openDialog(t2("result.scores"), () => /* @__PURE__ */ a4(Scores, { awards })), children: t2("result.scores") }),
      has_record && /* @__PURE__ */ a4(LinkButton, { look: "quiet", href: `review?table=${code}&game=${began}&key=${key}`, children: t2("result.review") }),
      hosting && !came_from && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => table.ask({ type: "lobby", game: table.game }), children: t2("result.lobby") })
    ] }),
    /* @__PURE__ */ a4(Answers, { table })
  ] });
}
function NextGame({ table }) {
  let { guided, came_from, hosting, seats, pair_of } = table.view;
  if (guided)
    return /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(Button, { look: "primary", next: !0, onPress: () => playABot(table.game), children: t2("result.now-a-bot") }),
      /* @__PURE__ */ a4(LinkButton, { href: "./", children: t2("ui.back-home") })
    ] });
  if (came_from)
    return /* @__PURE__ */ a4(LinkButton, { look: "primary", next: !0, href: came_from, children: t2("result.continue") });
  if (pair_of && (!hosting || pair_of.dismissed)) return /* @__PURE__ */ a4(ToClass, { table });
  if (table.view.pairs.length > 0) return /* @__PURE__ */ a4(ToPairs, { table });
  if (!hosting) return /* @__PURE__ */ a4("p", { class: "centred", children: t2("result.host-chooses", table.whoHosts) });
  let deserted = table.lineup.length > 1 && seats.filter((seat) => !seat.left).length < 2;
  return /* @__PURE__ */ a4($, { children: [
    !deserted && /* @__PURE__ */ a4(Button, { look: "primary", next: !0, onPress: () => table.ask({ type: "rematch" }), children: t2("result.rematch") }),
    /* @__PURE__ */ a4(ToClass, { table }),
    GAME_NAMES.filter((game) => game !== table.game && !pair_of).map((game) => /* @__PURE__ */ a4(Button, { onPress: () => table.ask({ type: table.party ? "rematch" : "lobby", game }), children: t2("result.play", { game: t2(`games.${game}.name`) }) }, game))
  ] });
}
function Scores({ awards }) {
  let table = useTable(), scored = table.view.seats.some((seat) => seat.score > 0);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("ol", { class: "standings bare-list", children: ranked(table).map((place) => {
      let { name, creature, place: rank } = table.lineup[place];
      return /* @__PURE__ */ a4("li", { children: [
        /* @__PURE__ */ a4("b", { children: rank }),
        /* @__PURE__ */ a4(Creature, { name: creature }),
        /* @__PURE__ */ a4("span", { class: "one-line", dir: "auto", children: name }),
        /* @__PURE__ */ a4("span", { class: "note", children: screensOf(table).standing(table, place) })
      ] }, place);
    }) }),
    /* @__PURE__ */ a4(Awards, { table, awards }),
    /* @__PURE__ */ a4(EveningScore, { table, whole: !0 }),
    scored && table.view.hosting && !table.view.came_from && /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("p", { class: "note", children: t2("result.how-scored") }),
      /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => table.ask({ type: "reset-score" }), children: t2("result.reset-score") })
    ] })
  ] });
}

// client/src/pages/table/result/result.tsx
var FLAKES = 36;
function Result({ table }) {
  var _a3;
  let { Ending } = screensOf(table), highlights = useHighlights(table), { headline, why } = verdictOf(table, screensOf(table)), winners = ((_a3 = table.play.outcome) == null ? void 0 : _a3.winners) ?? [], lost = table.lineup.some((_5, place) => table.isYou(place) && !winners.includes(place)), cheering = winners.length > 0 && !lost, waiting = useLastMoment();
  return y2(() => {
    cheering && !waiting && playSound("win", 0.5);
  }, [cheering, waiting]), /* @__PURE__ */ a4("main", { class: "result", tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "result-head", children: [
      !table.onTv && /* @__PURE__ */ a4(Notices, { table }),
      /* @__PURE__ */ a4("h2", { children: headline }),
      /* @__PURE__ */ a4("p", { children: [
        why,
        " ",
        /* @__PURE__ */ a4(OwnPlace, { table })
      ] })
    ] }),
    /* @__PURE__ */ a4("div", { class: "result-picture", children: !waiting && /* @__PURE__ */ a4(Ending, { table, highlights }) }),
    /* @__PURE__ */ a4("div", { class: "result-honours", children: !waiting && /* @__PURE__ */ a4($, { children: [
      table.lineup.length > 1 && /* @__PURE__ */ a4(Podium, { table }),
      /* @__PURE__ */ a4(Awards, { table, awards: (highlights == null ? void 0 : highlights.awards) ?? [] }),
      /* @__PURE__ */ a4(EveningScore, { table })
    ] }) }),
    !table.onTv && /* @__PURE__ */ a4(WhatNext, { table, awards: (highlights == null ? void 0 : highlights.awards) ?? [] }),
    cheering && !waiting && /* @__PURE__ */ a4("div", { class: "confetti", "aria-hidden": "true", children: Array.from({ length: FLAKES }, (_5, index) => /* @__PURE__ */ a4("i", { style: { "--across": index * 0.618 % 1, "--late": index * 0.377 % 1 } }, index)) })
  ] });
}
function useLastMoment() {
  let playing = _2(!0);
  return playing.current &&= momentIsPlaying(), playing.current;
}
function useHighlights(table) {
  let { has_record, began } = table.view;
  return useFetched(has_record ? table.route(`highlights/${began}`) : null).value ?? null;
}

// client/src/pages/table/lobby/poster.tsx
var GamePoster = ({ game }) => /* @__PURE__ */ a4("div", { class: "game-poster card-face", children: [
  /* @__PURE__ */ a4(Meander, {}),
  /* @__PURE__ */ a4("div", { children: [
    /* @__PURE__ */ a4("h2", { children: t2(`games.${game}.name`) }),
    /* @__PURE__ */ a4("p", { children: t2(`games.${game}.pitch`) })
  ] }),
  /* @__PURE__ */ a4(Figure, { name: MASCOTS[game] })
] });

// client/src/pages/tv/tv-lobby.tsx
function TvLobby({ table }) {
  let { code, seats, access } = table.view, { link, reachable } = useShareable("./"), address = link.replace(/^http:\/\/|\/$/g, "").replace("https://", "");
  return /* @__PURE__ */ a4("main", { class: "tv-lobby", tabIndex: -1, children: [
    /* @__PURE__ */ a4("section", { class: "panel tv-invite", "aria-label": t2("invite.title"), children: [
      /* @__PURE__ */ a4(QrCode, { page: invitationTo(table) }),
      /* @__PURE__ */ a4("p", { class: `table-code ${code.length > 6 ? "long" : ""}`, children: code }),
      access.admission === "locked" ? /* @__PURE__ */ a4("p", { class: "warning", children: t2("access.is-locked") }) : reachable ? /* @__PURE__ */ a4("p", { children: t2("tv.how-to-join", { address }) }) : /* @__PURE__ */ a4("p", { class: "warning", children: t2("invite.only-here") }),
      /* @__PURE__ */ a4(NetworkButtons, {})
    ] }),
    /* @__PURE__ */ a4("div", { class: "tv-gathering", children: [
      /* @__PURE__ */ a4(GamePoster, { game: table.game }),
      /* @__PURE__ */ a4(Seats, { table }),
      /* @__PURE__ */ a4("p", { class: "centred", children: table.view.pairs.length > 0 ? t2("class.in-pairs") : seats.length > 0 ? t2("lobby.waiting", table.whoHosts) : t2("tv.nobody-yet") })
    ] })
  ] });
}

// client/src/pages/tv/tv-page.tsx
function TvPage({ table }) {
  let { play, code, access } = table.view, { Tv } = screensSoFar(table), tools = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(SoundOffer, {}),
    !play && /* @__PURE__ */ a4(LanguageButton, {}),
    play && access.admission !== "locked" && /* @__PURE__ */ a4("p", { class: "tv-code", children: [
      t2("tv.join-with"),
      " ",
      /* @__PURE__ */ a4("b", { children: code }),
      /* @__PURE__ */ a4(QrCode, { page: invitationTo(table) })
    ] }),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "menu",
        label: t2("tv.menu"),
        onPress: () => openDialog(t2("tv.menu"), TvMenu)
      }
    )
  ] });
  return /* @__PURE__ */ a4(Frame, { fits: !0, title: /* @__PURE__ */ a4(FreshLine, {}), tools, children: play ? play.outcome ? /* @__PURE__ */ a4(Result, { table }, table.gameKey) : Tv && /* @__PURE__ */ a4(Tv, { table }, table.gameKey) : /* @__PURE__ */ a4(TvLobby, { table }) });
}
function SoundOffer() {
  if (preferences.value.soundOffered || theme.value === "notebook") return null;
  let answer = (on) => () => {
    prefer({ soundOffered: !0, sound: on, music: on }), playSound("join");
  };
  return /* @__PURE__ */ a4("div", { class: "sound-offer row", children: [
    /* @__PURE__ */ a4(Button, { look: "primary", icon: "sound", onPress: answer(!0), children: t2("tv.sound-on") }),
    /* @__PURE__ */ a4(Button, { look: "quiet", onPress: answer(!1), children: t2("tv.sound-off") })
  ] });
}
function TvMenu() {
  let table = useTable(), fullScreen = () => document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "help", onPress: () => openRules(table), children: t2("menu.rules") }),
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "log", onPress: openLog, children: t2("story.title") }),
      table.view.chat && /* @__PURE__ */ a4(Button, { look: "quiet", icon: "chat", onPress: openChat, children: t2("chat.title") }),
      /* @__PURE__ */ a4(LanguageButton, { named: !0 }),
      document.fullscreenEnabled && /* @__PURE__ */ a4(Button, { look: "quiet", icon: "fullscreen", onPress: fullScreen, children: t2("tv.full-screen") })
    ] }),
    /* @__PURE__ */ a4(LookAndSound, {}),
    /* @__PURE__ */ a4(Invite, { page: invitationTo(table), code: table.view.code })
  ] });
}

// client/src/pages/table/awake.ts
var wanted = !1, lock, video;
function keepAwake(awake) {
  awake !== wanted && (wanted = awake, apply2());
}
function apply2() {
  let on = wanted && !document.hidden;
  navigator.wakeLock ? (lock == null || lock.then((held) => held == null ? void 0 : held.release()), lock = on ? navigator.wakeLock.request("screen").catch(() => null) : void 0) : on ? (video ??= blankVideo(), video.play().catch(() => null)) : video == null || video.pause();
}
function blankVideo() {
  let canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 }), paint = () => {
    var _a3;
    return (_a3 = canvas.getContext("2d")) == null ? void 0 : _a3.fillRect(0, 0, 2, 2);
  };
  paint(), setInterval(paint, 1e3);
  let made = document.createElement("video");
  return Object.assign(made, {
    className: "awake",
    muted: !0,
    playsInline: !0,
    srcObject: canvas.captureStream()
  }), made.setAttribute("aria-hidden", "true"), document.body.appendChild(made);
}
document.addEventListener("visibilitychange", apply2);

// client/src/pages/table/language.ts
var told2 = /* @__PURE__ */ new Set();
function tellLanguage(table) {
  if (table.game === "enigma")
    for (let { id, page_lang } of table.yours)
      (page_lang ?? "en") !== LANGUAGE && !told2.has(id) && table.connection.send({ type: "language", seat: id, lang: LANGUAGE, of_page: !0 }), told2.add(id);
}

// client/src/pages/table/class/options.tsx
function ClassOptions({ table, lobby }) {
  let { classroom, hosting, code, pairs, pair_of } = table.view;
  if (!classroom || !hosting || pair_of || pairs.length > 0) return null;
  let setNames = (names2) => {
    let set = () => table.ask({ type: "configure", classroom: { names: names2 } });
    return names2 === "creatures" && table.view.seats.some((seat) => !seat.free) ? confirmFirst(t2("class.names.creatures"), t2("class.names.warning"), set) : set();
  };
  return /* @__PURE__ */ a4("section", { class: "panel stack", children: [
    /* @__PURE__ */ a4("h2", { children: t2("class.title") }),
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("class.names"),
        value: classroom.names,
        choices: ["filtered", "creatures"].map((names2) => [names2, t2(`class.names.${names2}`)]),
        onChange: setNames
      }
    ),
    /* @__PURE__ */ a4(TimeLimit, { table, lobby }),
    /* @__PURE__ */ a4(LinkButton, { look: "quiet", href: pairsPage(code), children: t2("class.pairs.title") })
  ] });
}

// client/src/pages/table/lobby/mode.tsx
var CROWD = 4, CLASSIC_MODES = { enigma: "classic", minotaur: "race" };
function suitsAParty({ view, yours }) {
  return view.seats.filter((seat) => !seat.free).length >= CROWD && yours.length < 2;
}
var modeOptions = (table, party) => ({
  options: { mode: party ? "party" : CLASSIC_MODES[table.game] }
});
function ModeChoice({ table }) {
  if (table.view.classroom && (table.party || table.view.pair_of)) return null;
  let order = suitsAParty(table) ? [!0, !1] : [!1, !0];
  return /* @__PURE__ */ a4("div", { children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("lobby.mode"),
        unlabelled: !0,
        value: table.party,
        choices: order.map((party) => [party, party ? t2("lobby.party") : t2("lobby.classic")]),
        onChange: table.setter((party) => modeOptions(table, party))
      }
    ),
    /* @__PURE__ */ a4("p", { class: "note centred mode-note", children: t2("lobby.modes-explained", { game: table.game }) })
  ] });
}
function StartBar({ table, lobby }) {
  let start2 = () => table.ask({ type: "start" }), startParty = async () => await table.ask({ type: "configure", ...modeOptions(table, !0) }) && start2(), offersParty = !table.party && suitsAParty(table);
  return table.view.pairs.length > 0 ? /* @__PURE__ */ a4("div", { class: "start-bar", children: /* @__PURE__ */ a4(ToPairs, { table }) }) : table.view.hosting ? /* @__PURE__ */ a4("div", { class: "start-bar", children: [
    offersParty ? /* @__PURE__ */ a4("p", { class: "note", children: t2("lobby.modes-explained", { game: table.game }) }) : lobby.obstacle_message && /* @__PURE__ */ a4("p", { class: "note", children: worded(lobby.obstacle_message) }),
    /* @__PURE__ */ a4("div", { class: "start-buttons", children: [
      offersParty && /* @__PURE__ */ a4(Button, { look: "primary", next: !0, onPress: startParty, children: t2("lobby.start-party") }),
      /* @__PURE__ */ a4(
        Button,
        {
          look: offersParty ? "plain" : "primary",
          next: !offersParty,
          disabled: !!lobby.obstacle,
          onPress: start2,
          children: offersParty ? t2("lobby.start-classic") : t2("lobby.start")
        }
      )
    ] })
  ] }) : /* @__PURE__ */ a4("div", { class: "start-bar", children: /* @__PURE__ */ a4("p", { children: t2("lobby.waiting", table.whoHosts) }) });
}

// client/src/pages/table/lobby/lobby.tsx
function Lobby({ table, lobby }) {
  let { hosting, code, access, classroom } = table.view, [onlyHosting, setOnlyHosting] = s2(!1), inside = table.yours.length > 0 || hosting && (onlyHosting || !!classroom || table.view.seats.length > 0);
  if (y2(() => setOnlyHosting((was) => was || inside), [inside]), !inside) return /* @__PURE__ */ a4(Welcome, { table, onOnlyHost: hosting ? () => setOnlyHosting(!0) : void 0 });
  let { Options, MoreOptions } = screensSoFar(table), invite = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Invite, { page: invitationTo(table), code }),
    /* @__PURE__ */ a4(TvLink, { table })
  ] });
  return /* @__PURE__ */ a4("main", { class: "lobby", tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "stack", children: [
      /* @__PURE__ */ a4("section", { class: "panel stack", children: [
        /* @__PURE__ */ a4("h2", { children: t2("lobby.players") }),
        /* @__PURE__ */ a4(Notices, { table }),
        /* @__PURE__ */ a4(Seats, { table }),
        table.yours.length > 0 && /* @__PURE__ */ a4("p", { class: "note centred", children: t2("lobby.pick-a-creature") }),
        /* @__PURE__ */ a4(AddSeats, { table }),
        !hosting && /* @__PURE__ */ a4(Fold, { title: t2("invite.title"), children: invite })
      ] }),
      hosting && /* @__PURE__ */ a4("section", { class: "panel stack", children: [
        /* @__PURE__ */ a4("h2", { children: t2("invite.title") }),
        access.admission === "locked" && /* @__PURE__ */ a4("p", { class: "warning", children: t2("access.is-locked") }),
        invite
      ] })
    ] }),
    /* @__PURE__ */ a4("div", { class: "stack", children: [
      /* @__PURE__ */ a4(GamePoster, { game: table.game }),
      /* @__PURE__ */ a4(ClassOptions, { table, lobby }),
      /* @__PURE__ */ a4("section", { class: "panel stack", "aria-label": t2("lobby.options"), children: [
        /* @__PURE__ */ a4(
          Segments,
          {
            label: t2("lobby.game"),
            unlabelled: !0,
            value: table.game,
            choices: GAME_NAMES.map((game) => [game, t2(`games.${game}.name`)]),
            onChange: table.setter((game) => ({ game }))
          }
        ),
        /* @__PURE__ */ a4(ModeChoice, { table }),
        Options && /* @__PURE__ */ a4(Options, { table, lobby }),
        /* @__PURE__ */ a4(Fold, { title: t2("lobby.more"), children: [
          !table.party && /* @__PURE__ */ a4(WhoGoesFirst, { table, lobby }),
          /* @__PURE__ */ a4(TurnClock, { table, lobby }),
          !classroom && /* @__PURE__ */ a4(TimeLimit, { table, lobby }),
          /* @__PURE__ */ a4(BotPace, { table }),
          MoreOptions && /* @__PURE__ */ a4(MoreOptions, { table, lobby }),
          /* @__PURE__ */ a4(DoorOptions, { table })
        ] })
      ] })
    ] }),
    /* @__PURE__ */ a4(StartBar, { table, lobby })
  ] });
}
function Welcome({ table, onOnlyHost }) {
  return /* @__PURE__ */ a4("main", { class: "narrow stack", tabIndex: -1, children: [
    /* @__PURE__ */ a4(GamePoster, { game: table.game }),
    /* @__PURE__ */ a4("section", { class: "panel stack", children: [
      /* @__PURE__ */ a4("h2", { children: onOnlyHost ? t2("lobby.who-is-hosting") : t2("lobby.join") }),
      /* @__PURE__ */ a4(Notices, { table }),
      /* @__PURE__ */ a4(GettingASeat, { table }),
      onOnlyHost && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: onOnlyHost, children: t2("seats.only-host") })
    ] }),
    !isCrowded(table) && /* @__PURE__ */ a4(Seats, { table })
  ] });
}

// client/src/pages/table/play/news.tsx
function tellNews(table, before) {
  var _a3;
  tellOfSeats(table, before);
  let { play } = table.view;
  if (!play) return;
  let earlier = before.gameKey === table.gameKey && before.view.play ? before : void 0, heard2 = ((_a3 = earlier == null ? void 0 : earlier.play.story.slice(-1)[0]) == null ? void 0 : _a3.number) ?? -1, lines2 = play.story.filter((line) => line.number > heard2);
  for (let text of lines2.map((line) => told(table, line))) text && announce(text);
  let [next] = play.actions;
  next && !(earlier != null && earlier.play.actions.some(({ seat }) => seat === next.seat)) && (table.party || announce(t2("play.turn", table.who(next.seat))), playSound("turn"));
  let { step } = table.view;
  if (step && (earlier != null && earlier.view.step) && step.paused !== earlier.view.step.paused && announce(step.paused ? t2("party.paused", { by: step.paused }) : t2("party.resumed")), screensOf(table).onNews(table, earlier, lines2), play.outcome && !(earlier != null && earlier.play.outcome))
    for (let text of Object.values(verdictOf(table, screensOf(table)))) announce(text);
}
function tellOfSeats(table, before) {
  var _a3, _b;
  let known = new Map(before.view.seats.map((seat) => [seat.id, seat]));
  for (let { id, name, creature, reaction, yours } of table.view.seats)
    if (known.has(id))
      reaction && !yours && reaction.id !== ((_b = (_a3 = known.get(id)) == null ? void 0 : _a3.reaction) == null ? void 0 : _b.id) && announce(t2(`reaction.${reaction.sign}.by`, { name }));
    else {
      announce(t2("lobby.joined", { name }));
      let scene = /* @__PURE__ */ a4("div", { class: "arrival", children: [
        /* @__PURE__ */ a4(Creature, { name: creature }),
        /* @__PURE__ */ a4("b", { children: t2("lobby.joined", { name }) })
      ] });
      table.view.lobby || table.party ? playSound("join") : playMoment({ name: "join", ms: 1600, scene, sounds: [["join", 0.3]] });
    }
  let asked = table.connection.outbox.requests.peek().length > 0;
  before.yours.length > 0 && table.yours.length === 0 && !asked && toast(t2("access.unseated"));
}

// client/src/pages/table/table-page.tsx
function openTablePage(code) {
  let query = new URLSearchParams(location.search), onTv = query.has("tv"), key = encodeURIComponent(query.get("key") ?? ""), connection = new Connection(
    `api/tables/${code}/socket?patches=all&chat&key=${key}${onTv ? "&tv" : ""}`,
    {
      onView: withScreens((view) => receive(view, connection, onTv)),
      onChat: receiveLines,
      onRefusal: toast,
      onHello: (edition) => import.meta.url.includes(edition) || location.reload()
    },
    window.earlySocket
  );
  return document.documentElement.classList.toggle("tv", onTv), playMusicWhileOn(), /* @__PURE__ */ a4(TablePage, { connection });
}
function receive(view, connection, onTv) {
  let before = currentTable.peek(), table = new Table(withCreatureNames(view), connection, onTv, before);
  n2(() => {
    var _a3, _b;
    let movedOn = before && (before.gameKey !== table.gameKey || !before.view.play != !view.play);
    movedOn && skipMoments(), (movedOn || table.shared && ((_a3 = before == null ? void 0 : before.view.play) == null ? void 0 : _a3.seat) !== ((_b = view.play) == null ? void 0 : _b.seat)) && closeAllDialogs(), currentTable.value = table, showsMinotaur.value = table.game === "minotaur" && !onTv;
  }), followTheTeacher(table), tellLanguage(table), before && tellNews(table, before);
}
function TablePage({ connection }) {
  let table = connection.refusal.value ? null : currentTable.value, unsettled = connection.outbox.requests.value.some((request) => request.type !== "draft");
  return y2(() => keepAwake(!!table && (table.onTv || !!table.view.play && !table.play.outcome))), y2(() => {
    connection.refusal.value && (closeAllDialogs(), skipMoments());
  }, [connection.refusal.value]), y2(() => {
    table && (document.title = titleOf(table, disguised.value));
  }, [table, disguised.value]), /* @__PURE__ */ a4("div", { class: "table-page", "data-length": table == null ? void 0 : table.view.length, "data-unsettled": unsettled || void 0, children: [
    connection.trouble.value && /* @__PURE__ */ a4("p", { class: "trouble", role: "alert", children: connection.trouble.value }),
    table ? /* @__PURE__ */ a4(Shown, { table }) : /* @__PURE__ */ a4(NotYet, { refusal: connection.refusal.value }),
    table && /* @__PURE__ */ a4(Reactions, { table }),
    /* @__PURE__ */ a4(Moments, {})
  ] });
}
function Shown({ table }) {
  let { lobby, play } = table.view;
  if (table.onTv) return /* @__PURE__ */ a4(TvPage, { table });
  let { Play } = screensSoFar(table);
  return /* @__PURE__ */ a4(Frame, { fits: !lobby, title: /* @__PURE__ */ a4(FreshLine, {}), tools: /* @__PURE__ */ a4(TableTools, { table }), children: lobby ? /* @__PURE__ */ a4(Lobby, { table, lobby }) : play != null && play.outcome ? /* @__PURE__ */ a4(Result, { table }, table.gameKey) : Play && /* @__PURE__ */ a4(Play, { table }, table.gameKey) });
}
var NotYet = ({ refusal }) => /* @__PURE__ */ a4(Frame, { children: /* @__PURE__ */ a4(Narrow, { children: [
  /* @__PURE__ */ a4("p", { class: "lead", role: refusal ? "alert" : void 0, children: refusal || t2("connection.finding") }),
  refusal && /* @__PURE__ */ a4(LinkButton, { href: "./", children: t2("ui.back-home") })
] }) });
function titleOf(table, hidden) {
  var _a3;
  let yourTurn = !!((_a3 = table.view.play) != null && _a3.actions.length);
  return hidden ? t2("screen.disguised-title", { yourTurn }) : t2("screen.title", { yourTurn, game: t2(`games.${table.game}.name`) });
}

// client/src/pages/table/play/ticks.ts
var URGENT_SECONDS = 10;
function useTicks(running) {
  let tick = useRedraw();
  y2(() => {
    let timer4 = running ? setInterval(tick, 500) : void 0;
    return () => clearInterval(timer4);
  }, [running]);
}
function timeLeft(seconds) {
  let [days, hours, minutes] = [seconds / 86400, seconds / 3600 % 24, seconds / 60 % 60].map(
    Math.floor
  );
  return days ? t2("clock.days-and-hours", { days, hours }) : hours ? t2("clock.hours-and-minutes", { hours, minutes }) : t2("clock.minutes-and-seconds", { minutes, seconds: seconds % 60 });
}

// client/src/pages/table/play/step-clock.tsx
function StepClock({ table, step }) {
  useTicks(!step.paused);
  let left = Math.max(0, step.time_left - (step.paused ? 0 : performance.now() - table.receivedAt)), seconds = Math.ceil(left / 1e3), gameLeft = step.game_time_left === null ? null : Math.max(0, step.game_time_left - step.length + left), urgent = step.acting && !step.paused && seconds <= URGENT_SECONDS;
  return /* @__PURE__ */ a4("div", { class: `step-clock ${urgent ? "urgent" : ""} ${step.acting ? "" : "watched"}`, children: [
    /* @__PURE__ */ a4("div", { class: "step-bar", "aria-hidden": "true", children: /* @__PURE__ */ a4("i", { style: { transform: `scaleX(${step.length ? left / step.length : 0})` } }, step.number) }),
    /* @__PURE__ */ a4("b", { role: "timer", children: step.paused ? t2("party.paused", { by: step.paused }) : step.acting && timeLeft(seconds) }),
    gameLeft !== null && (table.onTv || table.view.hosting) && /* @__PURE__ */ a4("span", { class: "note game-clock", children: t2("party.minutes-left", { minutes: Math.ceil(gameLeft / 6e4) }) }),
    table.view.hosting && !table.onTv && /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(
        Button,
        {
          look: step.paused === "host" ? "primary" : "quiet",
          icon: step.paused === "host" ? "play" : "pause",
          label: step.paused === "host" ? t2("party.resume") : t2("party.pause"),
          onPress: () => table.ask({ type: "direct", verb: step.paused === "host" ? "resume" : "pause" })
        }
      ),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "last",
          label: t2("party.end-step"),
          disabled: 2 * left > step.length,
          onPress: () => table.direct("end-step")
        }
      )
    ] })
  ] });
}

// client/src/pages/table/play/clocks.tsx
var Clocks = ({ table }) => table.view.step ? /* @__PURE__ */ a4(StepClock, { table, step: table.view.step }) : /* @__PURE__ */ a4(TurnClocks, { table });
function TurnClocks({ table }) {
  let running = table.lineup.flatMap(
    ({ time_left, yours }, place) => time_left === null || yours && place !== table.play.seat ? [] : [{ time_left, place }]
  );
  return useTicks(running.length > 0), running.length === 0 ? null : /* @__PURE__ */ a4("div", { class: "clocks", children: running.map(({ time_left, place }) => {
    let seconds = Math.max(0, Math.ceil((time_left - (performance.now() - table.receivedAt)) / 1e3)), time = timeLeft(seconds);
    return /* @__PURE__ */ a4("span", { role: "timer", class: seconds <= URGENT_SECONDS ? "urgent" : "", children: [
      /* @__PURE__ */ a4(Icon, { name: "clock" }),
      /* @__PURE__ */ a4("span", { children: seconds ? t2("clock.left", { ...table.who(place), time }) : t2("clock.out") })
    ] }, place);
  }) });
}

// client/src/notices/subscription.ts
var notices = y3(null);
async function loadNotices() {
  let { key, on } = await api("notices");
  notices.value = { key, on: on && !obstacle(key) && Notification.permission === "granted" };
}
function obstacle(key) {
  return key ? isSecureContext ? "PushManager" in window ? Notification.permission === "denied" ? "blocked" : null : "standalone" in navigator && navigator.maxTouchPoints > 0 ? "ios" : "unsupported" : "insecure" : "no-extra";
}
async function turnOn(key) {
  if (await Notification.requestPermission() !== "granted") throw new Refusal(t2("notice.blocked"));
  let subscription = await subscribe(key).catch(() => {
    throw new Refusal(t2("notice.failed"));
  });
  notices.value = await api(`notices/on?lang=${LANGUAGE}`, subscription.toJSON()), store("notices-language", LANGUAGE);
}
async function turnOff() {
  notices.value = await api("notices/off", {}), store("notices-language", null);
}
async function subscribe(key) {
  var _a3;
  await registerWorker();
  let { pushManager } = await navigator.serviceWorker.ready;
  return await ((_a3 = await pushManager.getSubscription()) == null ? void 0 : _a3.unsubscribe()), pushManager.subscribe({ userVisibleOnly: !0, applicationServerKey: key });
}

// client/src/notices/switch.tsx
function NoticesSwitch() {
  let [run2] = useOnceAtATime();
  if (y2(() => {
    attempt(loadNotices);
  }, []), !notices.value) return null;
  let { key, on } = notices.value, why = obstacle(key);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { children: t2("notice.what") }),
    why ? /* @__PURE__ */ a4("p", { class: "note", children: t2(`notice.${why}`) }) : /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("notice.switch"),
        value: on,
        onChange: (wanted2) => run2(() => wanted2 ? turnOn(key) : turnOff())
      }
    )
  ] });
}

// client/src/pages/table/play/notices-offer.tsx
var LONG_MS = 18e5;
function waitsLong({ lineup, party, play, view }) {
  return party || view.classroom || play.actions.length > 0 || !lineup.some((seat) => seat.yours) ? !1 : lineup.some(
    ({ awaited, bot, away, time_left }) => awaited && !bot && (away || (time_left ?? 0) > LONG_MS)
  );
}
function NoticesOffer({ table }) {
  var _a3, _b;
  let [declined, setDeclined] = s2(() => stored("notices-declined", !1)), useful = !declined && waitsLong(table);
  y2(() => {
    useful && !notices.value && loadNotices().catch(() => null);
  }, [useful]);
  let key = (_a3 = notices.value) == null ? void 0 : _a3.key;
  if (!useful || !key || (_b = notices.value) != null && _b.on) return null;
  let why = obstacle(key);
  if (why && why !== "ios") return null;
  let accept = async () => {
    if (why) return openDialog(t2("notice.title"), NoticesSwitch);
    await turnOn(key), toast(t2("notice.turned-on"));
  }, decline = () => {
    store("notices-declined", !0), setDeclined(!0);
  };
  return /* @__PURE__ */ a4("div", { class: "notice", children: [
    /* @__PURE__ */ a4("p", { children: t2("notice.offer") }),
    /* @__PURE__ */ a4(Button, { onPress: accept, children: t2("notice.accept") }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "close", label: t2("notice.decline"), onPress: decline })
  ] });
}

// client/src/pages/table/play/stage.tsx
function Stage({
  table,
  board,
  strip,
  guide,
  questions = [],
  class: more = "",
  children
}) {
  return /* @__PURE__ */ a4("main", { class: `stage ${more} ${table.play.actions.length > 0 ? "yours" : ""}`, tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "stage-notices", children: [
      /* @__PURE__ */ a4(Notices, { table }),
      /* @__PURE__ */ a4(NoticesOffer, { table })
    ] }),
    /* @__PURE__ */ a4("div", { class: "stage-board", children: board }),
    /* @__PURE__ */ a4("div", { class: "stage-strip", children: strip }),
    /* @__PURE__ */ a4("div", { class: "stage-news", children: [
      (table.view.guided || table.party) && guide ? /* @__PURE__ */ a4("p", { class: "guide", role: "status", children: guide }) : /* @__PURE__ */ a4(LatestLine, { table }),
      /* @__PURE__ */ a4(Clocks, { table })
    ] }),
    /* @__PURE__ */ a4("section", { class: "dock", "aria-label": t2("play.what-to-do"), children: [
      children,
      /* @__PURE__ */ a4(Hurry, { table })
    ] }),
    questions.length > 0 && /* @__PURE__ */ a4("div", { class: "questions row unseen-until-focus", children: questions.map(({ label, answer }) => /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => announce(answer()), children: label }, label)) })
  ] });
}
function Hurry({ table }) {
  let { pace, came_from } = table.view, waiting = table.lineup.some((seat) => seat.yours) && table.play.actions.length === 0, slowBot = ["slow", "normal"].includes(pace) && table.lineup.some((seat) => seat.bot && seat.awaited);
  return !waiting || !slowBot || came_from || table.party ? null : /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      class: "hurry",
      icon: "last",
      onPress: () => table.ask({ type: "configure", pace: "fast" }),
      children: t2("play.hurry")
    }
  );
}

// client/src/pages/tv/tv-stage.tsx
function TvStage({ table, boards, class: more = "", children }) {
  let missing = !table.party && table.lineup.find((seat) => seat.away && seat.awaited && !seat.bot);
  return /* @__PURE__ */ a4("main", { class: `tv-stage ${more}`, tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "stage-board", children: boards }),
    /* @__PURE__ */ a4("div", { class: "tv-side", children }),
    /* @__PURE__ */ a4("div", { class: "tv-foot", children: [
      /* @__PURE__ */ a4(LatestLine, { table }),
      missing && /* @__PURE__ */ a4("p", { class: "warning", children: t2("seats.away-and-awaited", { name: missing.name }) }),
      /* @__PURE__ */ a4(Clocks, { table })
    ] })
  ] });
}

// client/src/art/die.tsx
var PIPS = ["4", "08", "048", "0268", "02468", "023568"];
function Die({ sides, face, throwKey }) {
  let label = face ? t2("ui.die-shows", { face }) : t2("ui.die-rolling");
  return /* @__PURE__ */ a4(
    "svg",
    {
      class: `die ${face ? "landing" : "rolling"}`,
      viewBox: "0 0 60 64",
      role: "img",
      "aria-label": label,
      children: sides === 6 ? /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4("rect", { class: "die-edge", x: "3", y: "8", width: "54", height: "54", rx: "12" }),
        /* @__PURE__ */ a4("rect", { class: "die-face", x: "3", y: "3", width: "54", height: "54", rx: "12" }),
        Array.from(PIPS[face - 1] ?? "", Number).map((pip) => /* @__PURE__ */ a4("circle", { cx: 16 + 14 * (pip % 3), cy: 16 + 14 * Math.floor(pip / 3), r: "5.2" }, pip))
      ] }) : /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4("path", { class: "die-edge", d: "M30 10 56 57H4z" }),
        /* @__PURE__ */ a4("path", { class: "die-face", d: "M30 6 56 53H4z" }),
        /* @__PURE__ */ a4("text", { x: "30", y: "48", children: face || "" })
      ] })
    },
    throwKey
  );
}

// client/src/app.tsx
start(() => openTablePage(location.pathname.split("/").pop() ?? ""));

export {
  $,
  LANGUAGE,
  languageName,
  pause,
  t2 as t,
  worded,
  listed,
  Refusal,
  api,
  download,
  saveFile,
  newId,
  stored,
  store,
  s2 as s,
  y2 as y,
  d2 as d,
  _2 as _,
  A2 as A,
  j2 as j,
  n2 as n,
  y3 as y2,
  p3 as p,
  preferences,
  theme,
  prefer,
  still,
  a4 as a,
  Icon,
  Figure,
  Meander,
  toast,
  clearToast,
  attempt,
  useOnceAtATime,
  Button,
  LinkButton,
  openDialog,
  closeAllDialogs,
  confirmFirst,
  focusNext,
  isShortcut,
  lastInputWasATap,
  Creature,
  CreaturePiece,
  number,
  percent,
  CREATURE_COLOURS,
  playSound,
  playMoment,
  momentIsPlaying,
  momentIsDue,
  skipMoments,
  inputCutASceneShort,
  announce,
  CARD_LEVELS,
  levels,
  cardLevels,
  numbers,
  including,
  useRedraw,
  Select,
  Segments,
  Toggle,
  Entry,
  FilePicker,
  Fold,
  listen,
  onLeaving,
  goTo,
  isPerson,
  currentTable,
  useTable,
  Invite,
  Stage,
  Die,
  TvStage
};
