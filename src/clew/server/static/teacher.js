var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __esm = (fn, res, err) => function() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e4) {
    throw err = [e4], e4;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: !0 });
};

// client/src/themes/themes.css
var init_themes = __esm({
  "client/src/themes/themes.css"() {
  }
});

// node_modules/preact/dist/preact.mjs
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
var n, t, r, i, f, u, o, e, l, c, a, s, h, p, y, v, w, d, _, init_preact = __esm({
  "node_modules/preact/dist/preact.mjs"() {
    h = /* @__PURE__ */ Symbol.for("pv"), p = {}, y = [], v = /^m(i|n|o|s|text|space)$/, w = Array.isArray, d = y.slice, _ = Object.assign;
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
  }
});

// client/src/i18n/languages.ts
function setLanguages(namesByCode) {
  names = namesByCode;
}
function switchLanguage(code) {
  let address = new URL(location.href);
  address.searchParams.set("lang", code), location.replace(address);
}
function tidyAddress() {
  let address = new URL(location.href);
  !address.searchParams.has("lang") || address.searchParams.has("tv") || (address.searchParams.delete("lang"), history.replaceState(history.state, "", address));
}
var _a, root, LANGUAGE, RIGHT_TO_LEFT, names, languages, languageName, init_languages = __esm({
  "client/src/i18n/languages.ts"() {
    "use strict";
    root = (_a = globalThis.document) == null ? void 0 : _a.documentElement, LANGUAGE = (root == null ? void 0 : root.lang) ?? "en", RIGHT_TO_LEFT = (root == null ? void 0 : root.dir) === "rtl", names = {};
    languages = () => Object.keys(names), languageName = (code) => names[code] ?? code;
  }
});

// node_modules/@formatjs/fast-memoize/index.js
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
var apply, bind, slice, stringify, create, defineProperty, setPrototypeOf, serializerDefault, ObjectWithoutPrototypeCache, cacheDefault, strategies, init_fast_memoize = __esm({
  "node_modules/@formatjs/fast-memoize/index.js"() {
    apply = Reflect.apply, bind = Function.prototype.bind, slice = Array.prototype.slice, stringify = JSON.stringify, create = Object.create, defineProperty = Object.defineProperty, setPrototypeOf = Object.setPrototypeOf;
    serializerDefault = function() {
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
  }
});

// node_modules/@formatjs/icu-skeleton-parser/index.js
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
function parseNumberSkeletonFromString(skeleton) {
  if (skeleton.length === 0) throw new Error("Number skeleton cannot be empty");
  let stringTokens = skeleton.split(WHITE_SPACE_REGEX).filter((x4) => x4.length > 0), tokens = [];
  for (let stringToken of stringTokens) {
    let stemAndOptions = stringToken.split("/");
    if (stemAndOptions.length === 0) throw new Error("Invalid number skeleton");
    let [stem, ...options] = stemAndOptions;
    for (let option2 of options) if (option2.length === 0) throw new Error("Invalid number skeleton");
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
var DATE_TIME_REGEX, WHITE_SPACE_REGEX, FRACTION_PRECISION_REGEX, SIGNIFICANT_PRECISION_REGEX, INTEGER_WIDTH_REGEX, CONCISE_INTEGER_WIDTH_REGEX, init_icu_skeleton_parser = __esm({
  "node_modules/@formatjs/icu-skeleton-parser/index.js"() {
    DATE_TIME_REGEX = /(?:[Eec]{1,6}|G{1,5}|[Qq]{1,5}|(?:[yYur]+|U{1,5})|[ML]{1,5}|d{1,2}|D{1,3}|F{1}|[abB]{1,5}|[hkHK]{1,2}|w{1,2}|W{1}|m{1,2}|s{1,2}|[zZOvVxX]{1,4})(?=([^']*'[^']*')*[^']*$)/g;
    WHITE_SPACE_REGEX = /[\t-\r \x85\u200E\u200F\u2028\u2029]/i;
    FRACTION_PRECISION_REGEX = /^\.(?:(0+)(\*)?|(#+)|(0+)(#+))$/g, SIGNIFICANT_PRECISION_REGEX = /^(@+)?(\+|#+)?[rs]?$/g, INTEGER_WIDTH_REGEX = /(\*)(0+)|(#+)(0+)|(0+)/g, CONCISE_INTEGER_WIDTH_REGEX = /^(0+)$/;
  }
});

// node_modules/@formatjs/icu-messageformat-parser/index.js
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
function createLocation(start2, end) {
  return {
    start: start2,
    end
  };
}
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
var ErrorKind, SPACE_SEPARATOR_REGEX, IDENTIFIER_PREFIX_REGEX, timeData, SPACE_SEPARATOR_START_REGEX, SPACE_SEPARATOR_END_REGEX, hasNativeFromEntries, hasTrimStart, hasTrimEnd, fromEntries, trimStart, trimEnd, IDENTIFIER_PREFIX_RE, Parser, init_icu_messageformat_parser = __esm({
  "node_modules/@formatjs/icu-messageformat-parser/index.js"() {
    init_icu_skeleton_parser();
    ErrorKind = /* @__PURE__ */ (function(ErrorKind2) {
      return ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_CLOSING_BRACE = 1] = "EXPECT_ARGUMENT_CLOSING_BRACE", ErrorKind2[ErrorKind2.EMPTY_ARGUMENT = 2] = "EMPTY_ARGUMENT", ErrorKind2[ErrorKind2.MALFORMED_ARGUMENT = 3] = "MALFORMED_ARGUMENT", ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_TYPE = 4] = "EXPECT_ARGUMENT_TYPE", ErrorKind2[ErrorKind2.INVALID_ARGUMENT_TYPE = 5] = "INVALID_ARGUMENT_TYPE", ErrorKind2[ErrorKind2.EXPECT_ARGUMENT_STYLE = 6] = "EXPECT_ARGUMENT_STYLE", ErrorKind2[ErrorKind2.INVALID_NUMBER_SKELETON = 7] = "INVALID_NUMBER_SKELETON", ErrorKind2[ErrorKind2.INVALID_DATE_TIME_SKELETON = 8] = "INVALID_DATE_TIME_SKELETON", ErrorKind2[ErrorKind2.EXPECT_NUMBER_SKELETON = 9] = "EXPECT_NUMBER_SKELETON", ErrorKind2[ErrorKind2.EXPECT_DATE_TIME_SKELETON = 10] = "EXPECT_DATE_TIME_SKELETON", ErrorKind2[ErrorKind2.UNCLOSED_QUOTE_IN_ARGUMENT_STYLE = 11] = "UNCLOSED_QUOTE_IN_ARGUMENT_STYLE", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_OPTIONS = 12] = "EXPECT_SELECT_ARGUMENT_OPTIONS", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_OFFSET_VALUE = 13] = "EXPECT_PLURAL_ARGUMENT_OFFSET_VALUE", ErrorKind2[ErrorKind2.INVALID_PLURAL_ARGUMENT_OFFSET_VALUE = 14] = "INVALID_PLURAL_ARGUMENT_OFFSET_VALUE", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_SELECTOR = 15] = "EXPECT_SELECT_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_SELECTOR = 16] = "EXPECT_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.EXPECT_SELECT_ARGUMENT_SELECTOR_FRAGMENT = 17] = "EXPECT_SELECT_ARGUMENT_SELECTOR_FRAGMENT", ErrorKind2[ErrorKind2.EXPECT_PLURAL_ARGUMENT_SELECTOR_FRAGMENT = 18] = "EXPECT_PLURAL_ARGUMENT_SELECTOR_FRAGMENT", ErrorKind2[ErrorKind2.INVALID_PLURAL_ARGUMENT_SELECTOR = 19] = "INVALID_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.DUPLICATE_PLURAL_ARGUMENT_SELECTOR = 20] = "DUPLICATE_PLURAL_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.DUPLICATE_SELECT_ARGUMENT_SELECTOR = 21] = "DUPLICATE_SELECT_ARGUMENT_SELECTOR", ErrorKind2[ErrorKind2.MISSING_OTHER_CLAUSE = 22] = "MISSING_OTHER_CLAUSE", ErrorKind2[ErrorKind2.INVALID_TAG = 23] = "INVALID_TAG", ErrorKind2[ErrorKind2.INVALID_TAG_NAME = 25] = "INVALID_TAG_NAME", ErrorKind2[ErrorKind2.UNMATCHED_CLOSING_TAG = 26] = "UNMATCHED_CLOSING_TAG", ErrorKind2[ErrorKind2.UNCLOSED_TAG = 27] = "UNCLOSED_TAG", ErrorKind2;
    })({});
    SPACE_SEPARATOR_REGEX = /[ \xA0\u1680\u2000-\u200A\u202F\u205F\u3000]/, IDENTIFIER_PREFIX_REGEX = /([^\t-\r -\/:-@\[-\^`\{-~\x85\xA0-\xA7\xA9\xAB\xAC\xAE\xB0\xB1\xB6\xBB\xBF\xD7\xF7\u1680\u2000-\u200A\u2010-\u2029\u202F-\u203E\u2041-\u2053\u2055-\u205F\u2190-\u245F\u2500-\u2775\u2794-\u2BFF\u2E00-\u2E7F\u3000-\u3003\u3008-\u3020\u3030\uFD3E\uFD3F\uFE45\uFE46]*)/g, timeData = {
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
    SPACE_SEPARATOR_START_REGEX = new RegExp(`^${SPACE_SEPARATOR_REGEX.source}*`), SPACE_SEPARATOR_END_REGEX = new RegExp(`${SPACE_SEPARATOR_REGEX.source}*$`);
    hasNativeFromEntries = !!Object.fromEntries, hasTrimStart = !!String.prototype.trimStart, hasTrimEnd = !!String.prototype.trimEnd, fromEntries = hasNativeFromEntries ? Object.fromEntries : function(entries) {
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
    Parser = class {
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
  }
});

// node_modules/intl-messageformat/index.js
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
var FormatError, InvalidValueError, InvalidValueTypeError, MissingValueError, _a2, IntlMessageFormat, init_intl_messageformat = __esm({
  "node_modules/intl-messageformat/index.js"() {
    init_fast_memoize();
    init_icu_messageformat_parser();
    FormatError = class extends Error {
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
    IntlMessageFormat = (_a2 = class {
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
  }
});

// client/src/net/retry.ts
async function fetchWithRetries(address, tries = 3) {
  for (let failures = 0; ; failures++)
    try {
      return await fetch(address);
    } catch (error) {
      if (failures + 1 >= tries) throw error;
      await pause(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    }
}
var PAUSES_MS, pause, init_retry = __esm({
  "client/src/net/retry.ts"() {
    "use strict";
    PAUSES_MS = [300, 1e3, 2e3], pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  }
});

// client/src/i18n/words.ts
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
var RIGHT_TO_LEFT_LETTER, RULE_NUMBERS, catalogue, compiled, listed, init_words = __esm({
  "client/src/i18n/words.ts"() {
    "use strict";
    init_intl_messageformat();
    init_retry();
    init_languages();
    RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufefc]/, RULE_NUMBERS = / ?\([EMBP]\d+(, [EMBP]\d+)*\)/g, catalogue = {}, compiled = /* @__PURE__ */ new Map();
    listed = (items) => joined(items, "conjunction");
  }
});

// client/src/net/api.ts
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
var LARGEST_FILE, Refusal, unreachable, init_api = __esm({
  "client/src/net/api.ts"() {
    "use strict";
    init_words();
    init_retry();
    LARGEST_FILE = 5e7, Refusal = class extends Error {
      constructor(message, code = "") {
        super(message);
        this.code = code;
      }
    };
    unreachable = () => new Refusal(t2("ui.unreachable"), "ui.unreachable");
  }
});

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
var init_storage = __esm({
  "client/src/net/storage.ts"() {
    "use strict";
  }
});

// client/src/net/worker.ts
async function installWorker() {
  if (!new URLSearchParams(location.search).has("tv"))
    try {
      if (await registerWorker(), stored("notices-language", LANGUAGE) === LANGUAGE) return;
      await api(`notices/language?lang=${LANGUAGE}`, {}), store("notices-language", LANGUAGE);
    } catch {
    }
}
var registerWorker, init_worker = __esm({
  "client/src/net/worker.ts"() {
    "use strict";
    init_languages();
    init_api();
    init_storage();
    registerWorker = () => navigator.serviceWorker.register(`service-worker.js?lang=${LANGUAGE}`);
  }
});

// node_modules/preact/hooks/dist/hooks.mjs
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
var t3, r2, u2, o2, i2, f2, c2, e2, a2, v2, l2, h2, P2, init_hooks = __esm({
  "node_modules/preact/hooks/dist/hooks.mjs"() {
    init_preact();
    o2 = Object.is, i2 = 0, f2 = [], c2 = [], e2 = n, a2 = e2.__r, v2 = e2.diffed, l2 = e2.__c, h2 = e2.unmount;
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
    P2 = typeof requestAnimationFrame == "function";
  }
});

// node_modules/@preact/signals-core/dist/signals-core.module.js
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
function f3(i4) {
  var t5 = o3, n3 = r3;
  o3 = void 0, r3 = void 0;
  try {
    return i4();
  } finally {
    o3 = t5, r3 = n3;
  }
}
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
var i3, r3, o3, v3, e3, h3, s3, u3, c3, a3, init_signals_core_module = __esm({
  "node_modules/@preact/signals-core/dist/signals-core.module.js"() {
    i3 = /* @__PURE__ */ Symbol.for("preact-signals");
    o3 = void 0;
    v3 = void 0, e3 = 0, h3 = 0, s3 = 0, u3 = 0, c3 = void 0, a3 = 0;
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
  }
});

// node_modules/@preact/signals/dist/signals.module.js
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
function useSignal(n3, i4) {
  return A2(function() {
    return y3(n3, i4);
  }, []);
}
function j4() {
  n2(function() {
    for (var n3; n3 = w3.shift(); ) m4.call(n3);
  });
}
function C3() {
  w3.push(this) === 1 && (n.requestAnimationFrame || F2)(j4);
}
var m4, y4, _4, b2, w3, F2, init_signals_module = __esm({
  "node_modules/@preact/signals/dist/signals.module.js"() {
    init_preact();
    init_hooks();
    init_signals_core_module();
    init_signals_core_module();
    b2 = typeof window < "u" && !!window.__PREACT_SIGNALS_DEVTOOLS__, w3 = [];
    x3(function() {
      m4 = this.N;
    })();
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
    F2 = function(n3) {
      queueMicrotask(function() {
        queueMicrotask(n3);
      });
    };
  }
});

// client/src/themes/preferences.ts
function readPreferences() {
  let saved = stored("preferences", {}), notebook = saved.theme === "notebook" || saved.theme === "light";
  return { ...DEFAULTS, ...saved, theme: notebook ? "notebook" : "night" };
}
function prefer(changes) {
  preferences.value = { ...preferences.value, ...changes }, store("preferences", preferences.value);
}
function followTheme() {
  x3(() => {
    document.documentElement.dataset.theme = theme.value;
  }), addEventListener("storage", () => {
    preferences.value = readPreferences();
  });
}
var DEFAULTS, preferences, showsMinotaur, disguised, theme, still, init_preferences = __esm({
  "client/src/themes/preferences.ts"() {
    "use strict";
    init_signals_module();
    init_storage();
    DEFAULTS = {
      theme: "night",
      plain: !1,
      sound: !1,
      music: !1,
      soundOffered: !1,
      autoWalk: !0
    };
    preferences = y3(readPreferences()), showsMinotaur = y3(!1), disguised = p3(() => preferences.value.plain && showsMinotaur.value), theme = p3(() => disguised.value ? "notebook" : preferences.value.theme);
    still = () => theme.peek() === "notebook" || matchMedia("(prefers-reduced-motion: reduce)").matches;
  }
});

// client/src/ui/dialog.css
var init_dialog = __esm({
  "client/src/ui/dialog.css"() {
  }
});

// client/src/ui/controls/button.css
var init_button = __esm({
  "client/src/ui/controls/button.css"() {
  }
});

// client/src/art/art.css
var init_art = __esm({
  "client/src/art/art.css"() {
  }
});

// client/src/art/figures.svg
var figures_default, init_figures = __esm({
  "client/src/art/figures.svg"() {
    figures_default = `<svg xmlns="http://www.w3.org/2000/svg">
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
  }
});

// client/src/art/icons.svg
var icons_default, init_icons = __esm({
  "client/src/art/icons.svg"() {
    icons_default = `<svg xmlns="http://www.w3.org/2000/svg">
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
  }
});

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
function a4(t5, e4, n3, u4, a5, i4) {
  e4 || (e4 = {});
  var c4, l4, p4 = e4;
  if ("ref" in p4 && typeof t5 != "function") for (l4 in p4 = {}, e4) l4 == "ref" ? c4 = e4[l4] : p4[l4] = e4[l4];
  var s4 = { type: t5, props: p4, key: n3, ref: c4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f4, __v: --o4, __i: -1, __u: 0 };
  return (a5 || i4) && (s4.__source = a5, s4.__self = i4), n.vnode && n.vnode(s4), s4;
}
var f4, o4, init_jsxRuntime = __esm({
  "node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs"() {
    init_preact();
    init_preact();
    f4 = /* @__PURE__ */ Symbol.for("pv"), o4 = 0;
  }
});

// client/src/art/art.tsx
function addSprite(markup) {
  let holder = Object.assign(document.createElement("div"), { className: "sprites", innerHTML: markup });
  holder.setAttribute("aria-hidden", "true"), document.body.append(holder);
}
function Drawing({ id, class: name }) {
  return /* @__PURE__ */ a4("svg", { class: name, "aria-hidden": "true", children: /* @__PURE__ */ a4("use", { href: `#${id}`, width: "100%", height: "100%" }) });
}
function Meander() {
  let id = j2();
  return /* @__PURE__ */ a4("svg", { class: "meander", "aria-hidden": "true", children: [
    /* @__PURE__ */ a4("pattern", { id, width: "20", height: "16", patternUnits: "userSpaceOnUse", children: /* @__PURE__ */ a4("path", { d: "M0 15h20M3 15V2h13v9H8V6h4", fill: "none", stroke: "currentColor", "stroke-width": "2" }) }),
    /* @__PURE__ */ a4("rect", { width: "100%", height: "16", fill: `url(#${id})` })
  ] });
}
var Icon, Figure, init_art2 = __esm({
  "client/src/art/art.tsx"() {
    "use strict";
    init_art();
    init_hooks();
    init_figures();
    init_icons();
    init_jsxRuntime();
    addSprite(figures_default + icons_default);
    Icon = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `icon-${name}`, class: `icon icon-${name}` }), Figure = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `figure-${name}`, class: `figure figure-${name}` });
  }
});

// client/src/ui/toast.css
var init_toast = __esm({
  "client/src/ui/toast.css"() {
  }
});

// client/src/ui/toast.tsx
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
var TOAST_MS, UNDO_MS, shown, timer, init_toast2 = __esm({
  "client/src/ui/toast.tsx"() {
    "use strict";
    init_toast();
    init_signals_module();
    init_words();
    init_api();
    init_jsxRuntime();
    TOAST_MS = 5e3, UNDO_MS = 12e3, shown = y3(null);
  }
});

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
var attributes, init_button2 = __esm({
  "client/src/ui/controls/button.tsx"() {
    "use strict";
    init_button();
    init_hooks();
    init_art2();
    init_toast2();
    init_jsxRuntime();
    attributes = ({ look: look2 = "plain", label, next, class: more = "", children }) => ({
      class: `button ${look2} ${children ? "" : "only-icon"} ${more}`,
      "aria-label": label,
      title: children ? void 0 : label,
      "data-next": next || void 0
    });
  }
});

// client/src/ui/dialog.tsx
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
var opened, init_dialog2 = __esm({
  "client/src/ui/dialog.tsx"() {
    "use strict";
    init_dialog();
    init_signals_module();
    init_hooks();
    init_words();
    init_button2();
    init_toast2();
    init_jsxRuntime();
    opened = y3([]);
    addEventListener("popstate", ({ state }) => {
      if (!(state != null && state.dialog || location.hash)) {
        if (opened.peek().length === 0) return history.back();
        closeDialog(), opened.peek().length > 0 && history.pushState({ dialog: !0 }, "");
      }
    });
  }
});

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
var isTyping, isShortcut, init_focus = __esm({
  "client/src/ui/input/focus.ts"() {
    "use strict";
    isTyping = (element) => element instanceof Element && element.matches("input, textarea, select"), isShortcut = (key) => !(key.altKey || key.ctrlKey || key.metaKey || isTyping(key.target) || document.querySelector("dialog[open]"));
  }
});

// client/src/ui/input/input-methods.ts
function respectInputMethods() {
  addEventListener("keydown", (event) => {
    event.key === "Enter" && (event.isComposing || event.keyCode === 229) && event.preventDefault();
  });
}
var init_input_methods = __esm({
  "client/src/ui/input/input-methods.ts"() {
    "use strict";
  }
});

// client/src/ui/input/taps.ts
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
var byPointer, lastInputWasATap, init_taps = __esm({
  "client/src/ui/input/taps.ts"() {
    "use strict";
    byPointer = !1, lastInputWasATap = () => byPointer;
  }
});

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
var init_viewport = __esm({
  "client/src/ui/input/viewport.ts"() {
    "use strict";
  }
});

// client/src/start.tsx
async function start(page) {
  var _a3;
  if ("tooOld" in window) return;
  followTheme(), tidyAddress(), await loadCatalogue(document.getElementById("catalogue").href);
  let root2 = document.getElementById("page");
  (_a3 = document.getElementById("loading")) == null || _a3.remove(), ignoreDoubleTaps(), respectInputMethods(), followVisibleHeight(), keepFocusOnThePage(root2), J([page(), /* @__PURE__ */ a4(DialogHost, {}, "dialog")], root2), installWorker();
}
var init_start = __esm({
  "client/src/start.tsx"() {
    "use strict";
    init_themes();
    init_preact();
    init_languages();
    init_words();
    init_worker();
    init_preferences();
    init_dialog2();
    init_focus();
    init_input_methods();
    init_taps();
    init_viewport();
    init_jsxRuntime();
  }
});

// client/src/art/creatures.svg
var creatures_default, init_creatures = __esm({
  "client/src/art/creatures.svg"() {
    creatures_default = `<svg xmlns="http://www.w3.org/2000/svg">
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
  }
});

// client/src/art/signs.svg
var signs_default, init_signs = __esm({
  "client/src/art/signs.svg"() {
    signs_default = `<svg xmlns="http://www.w3.org/2000/svg">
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
  }
});

// client/src/art/table-art.ts
var init_table_art = __esm({
  "client/src/art/table-art.ts"() {
    "use strict";
    init_art2();
    init_creatures();
    init_signs();
    addSprite(creatures_default + signs_default);
  }
});

// client/src/games/names.ts
var GAME_NAMES, MASCOTS, init_names = __esm({
  "client/src/games/names.ts"() {
    "use strict";
    GAME_NAMES = ["enigma", "minotaur"], MASCOTS = { enigma: "sphinx", minotaur: "minotaur" };
  }
});

// client/src/ui/controls/fields.css
var init_fields = __esm({
  "client/src/ui/controls/fields.css"() {
  }
});

// client/src/ui/hooks.ts
function useRedraw() {
  let [, count2] = p2((times) => times + 1, 0);
  return () => count2(0);
}
function useTitle(title) {
  y2(() => {
    document.title = title;
  }, [title]);
}
var init_hooks2 = __esm({
  "client/src/ui/hooks.ts"() {
    "use strict";
    init_hooks();
  }
});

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
  let change2 = useChange(onChange), id = j2();
  return /* @__PURE__ */ a4("div", { class: "field", children: [
    /* @__PURE__ */ a4("label", { for: id, class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4(
      "select",
      {
        id,
        value: choices.findIndex(([each]) => each === value),
        disabled: !onChange,
        onChange: (event) => change2(choices[Number(event.currentTarget.value)][0]),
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
  let change2 = useChange(onChange), name = j2();
  return /* @__PURE__ */ a4("fieldset", { class: "segments", disabled: !onChange, children: [
    /* @__PURE__ */ a4("legend", { class: unlabelled ? "unseen" : "", children: label }),
    /* @__PURE__ */ a4("div", { children: choices.map(([each, text], index) => /* @__PURE__ */ a4("label", { children: [
      /* @__PURE__ */ a4("input", { type: "radio", name, checked: each === value, onChange: () => change2(each) }),
      /* @__PURE__ */ a4("span", { children: text })
    ] }, index)) })
  ] });
}
function Toggle({ label, value, onChange }) {
  let change2 = useChange(onChange);
  return /* @__PURE__ */ a4("label", { class: "field toggle", children: [
    /* @__PURE__ */ a4("span", { children: label }),
    /* @__PURE__ */ a4(
      "input",
      {
        type: "checkbox",
        checked: value,
        disabled: !onChange,
        onChange: (event) => change2(event.currentTarget.checked)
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
  let [open2, setOpen] = s2(!1);
  return /* @__PURE__ */ a4("details", { class: "fold", onToggle: (event) => setOpen(event.currentTarget.open), children: [
    /* @__PURE__ */ a4("summary", { children: [
      title,
      /* @__PURE__ */ a4(Icon, { name: "down" })
    ] }),
    open2 && /* @__PURE__ */ a4("div", { class: "stack", children })
  ] });
}
var init_fields2 = __esm({
  "client/src/ui/controls/fields.tsx"() {
    "use strict";
    init_fields();
    init_hooks();
    init_art2();
    init_hooks2();
    init_toast2();
    init_button2();
    init_jsxRuntime();
  }
});

// client/src/ui/controls/name-form.tsx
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
var LONGEST_NAME, knownName, init_name_form = __esm({
  "client/src/ui/controls/name-form.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_storage();
    init_focus();
    init_fields2();
    init_jsxRuntime();
    LONGEST_NAME = 20, knownName = () => stored("name", "");
  }
});

// client/src/net/new-table.ts
async function goTo(address) {
  let left = new Promise((resume) => addEventListener("pagehide", resume, { once: !0 }));
  location.assign(address), await Promise.race([left, pause(15e3)]);
}
var QUICK_OPTIONS, knownCreature, goToTable, playABot, playerName, sitting, openTable, init_new_table = __esm({
  "client/src/net/new-table.ts"() {
    "use strict";
    init_languages();
    init_words();
    init_name_form();
    init_api();
    init_retry();
    init_storage();
    QUICK_OPTIONS = {
      enigma: { rows: 7, riddles: { levels: ["children"] }, hints: !0 },
      minotaur: { width: 6, height: 6, dealt: !0, level: "medium" }
    }, knownCreature = () => stored("creature", null);
    goToTable = async (asking) => goTo((await asking).code), playABot = (game) => openTable(game, [
      sitting(),
      { type: "bot", level: "easy" },
      { type: "configure", options: QUICK_OPTIONS[game] },
      { type: "start" }
    ]), playerName = () => knownName() || t2("ui.nameless"), sitting = () => ({
      type: "sit",
      name: playerName(),
      creature: knownCreature(),
      lang: LANGUAGE
    }), openTable = (game, requests) => goToTable(api("tables", { game, requests: requests.map((request) => ({ ...request, id: newId() })) }));
  }
});

// client/src/ui/frame.css
var init_frame = __esm({
  "client/src/ui/frame.css"() {
  }
});

// client/src/ui/settings/language-picker.css
var init_language_picker = __esm({
  "client/src/ui/settings/language-picker.css"() {
  }
});

// client/src/ui/settings/language-picker.tsx
var LanguageButton, Languages, init_language_picker2 = __esm({
  "client/src/ui/settings/language-picker.tsx"() {
    "use strict";
    init_language_picker();
    init_languages();
    init_words();
    init_button2();
    init_dialog2();
    init_jsxRuntime();
    LanguageButton = ({ named }) => /* @__PURE__ */ a4(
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
  }
});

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
var Narrow, init_frame2 = __esm({
  "client/src/ui/frame.tsx"() {
    "use strict";
    init_frame();
    init_art2();
    init_words();
    init_language_picker2();
    init_jsxRuntime();
    Narrow = ({ children }) => /* @__PURE__ */ a4("main", { class: "narrow", tabIndex: -1, children: /* @__PURE__ */ a4("div", { class: "panel stack", children }) });
  }
});

// client/src/pages/packs/drafts/storage.ts
function storeWork(id, work) {
  var _a3;
  return store("pack-drafts", { ...unsavedWork(), [id]: work ?? void 0 }), ((_a3 = unsavedWork()[id]) == null ? void 0 : _a3.touched) === (work == null ? void 0 : work.touched);
}
async function forgetUneditedSources(but) {
  let ids = await inDatabase((sources) => sources.getAllKeys()).catch(() => []);
  for (let id of ids)
    id !== but && !unsavedWork()[id] && await inDatabase((sources) => sources.delete(id));
}
async function readFile(file, name, columns) {
  let query = Object.entries({ all: "", name, ...columns }).map(([key, value]) => [key, String(value)]), preview = await api(`packs/preview?${new URLSearchParams(query)}`, file);
  return [
    newId(),
    {
      name,
      cards: preview.first_cards,
      file: { bytes: await file.arrayBuffer(), preview, columnsChosen: !!columns }
    }
  ];
}
function inDatabase(ask) {
  return new Promise((resolve, reject) => {
    let opening = indexedDB.open("clew-packs");
    opening.onupgradeneeded = () => opening.result.createObjectStore("sources"), opening.onsuccess = () => resolve(opening.result), opening.onerror = reject;
  }).then(
    (database) => new Promise((resolve, reject) => {
      let transaction = database.transaction("sources", "readwrite"), request = ask(transaction.objectStore("sources"));
      transaction.oncomplete = () => resolve(request.result), transaction.onabort = reject, database.close();
    })
  );
}
var unsavedWork, openDraftId, setOpenDraftId, storedSource, storeSource, init_storage2 = __esm({
  "client/src/pages/packs/drafts/storage.ts"() {
    "use strict";
    init_api();
    init_storage();
    unsavedWork = () => stored("pack-drafts", {});
    openDraftId = (page) => stored(`pack-open:${page}`, null, "sessionStorage"), setOpenDraftId = (page, id) => store(`pack-open:${page}`, id, "sessionStorage"), storedSource = (id) => inDatabase((sources) => sources.get(id)).catch(() => {
    }), storeSource = (id, source) => inDatabase((sources) => sources.put(source, id)).then(
      () => !0,
      () => !1
    );
  }
});

// client/src/ui/input/listen.ts
function listen(kinds, listener, capture = !1) {
  for (let kind of kinds) addEventListener(kind, listener, capture);
  return () => {
    for (let kind of kinds) removeEventListener(kind, listener, capture);
  };
}
var onLeaving, init_listen = __esm({
  "client/src/ui/input/listen.ts"() {
    "use strict";
    onLeaving = (listener) => listen(["pagehide", "visibilitychange"], listener);
  }
});

// client/src/pages/packs/dropped-files.ts
function takeDroppedFiles(onFile) {
  return listen(["dragover", "drop"], (drag) => {
    var _a3;
    if (!((_a3 = drag.dataTransfer) != null && _a3.types.includes("Files")) || drag.target.matches("[type=file]"))
      return;
    drag.preventDefault();
    let [file] = drag.dataTransfer.files;
    drag.type === "drop" && file && attempt(() => onFile(file));
  });
}
var init_dropped_files = __esm({
  "client/src/pages/packs/dropped-files.ts"() {
    "use strict";
    init_listen();
    init_toast2();
  }
});

// client/src/ui/announce.ts
function announce(text, lang) {
  var _a3;
  let log = document.getElementById("announcements");
  log.append(Object.assign(document.createElement("p"), { textContent: text }, lang ? { lang } : {})), log.children.length > 20 && ((_a3 = log.firstElementChild) == null || _a3.remove());
}
var init_announce = __esm({
  "client/src/ui/announce.ts"() {
    "use strict";
  }
});

// client/src/games/enigma/lobby/pack-names.ts
function isNewestOfItsName(pack, packs) {
  let others = packs.filter(({ key, name }) => name === pack.name && key !== pack.key);
  return others.length > 0 && others.every(({ saved }) => saved < pack.saved);
}
var packName, init_pack_names = __esm({
  "client/src/games/enigma/lobby/pack-names.ts"() {
    "use strict";
    init_words();
    packName = ({ name }) => name || t2("packs.pasted");
  }
});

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
var init_copy = __esm({
  "client/src/ui/controls/copy.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_toast2();
    init_button2();
    init_jsxRuntime();
  }
});

// client/src/pages/table/invite/addresses.ts
async function askNetwork(path = "network", change2) {
  var _a3;
  try {
    network.value = await api(path, change2), change2 && (chosen.value = 0);
  } finally {
    clearTimeout(nextLook), (_a3 = network.value) != null && _a3.tunnel && (nextLook = window.setTimeout(look, MS_BETWEEN_LOOKS));
  }
}
function useShareable(page) {
  y2(() => {
    look();
  }, []);
  let address = addresses.value[chosen.value] ?? addresses.value[0];
  return { link: new URL(page, address ?? location.href).href, reachable: !ONLY_HERE || !!address };
}
var ONLY_HERE, MS_BETWEEN_LOOKS, network, addresses, chosen, nextLook, look, init_addresses = __esm({
  "client/src/pages/table/invite/addresses.ts"() {
    "use strict";
    init_signals_module();
    init_hooks();
    init_api();
    ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname), MS_BETWEEN_LOOKS = 3e3, network = y3(null), addresses = p3(() => {
      let { public: anywhere, links = [] } = network.value ?? {};
      return anywhere ? [anywhere, ...links] : links;
    }), chosen = y3(0);
    look = () => askNetwork().catch(() => null);
  }
});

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
var share, offerToClose, offerToOpen, init_network_buttons = __esm({
  "client/src/pages/table/invite/network-buttons.tsx"() {
    "use strict";
    init_words();
    init_button2();
    init_dialog2();
    init_addresses();
    init_jsxRuntime();
    share = (open2) => askNetwork("network/share", { open: open2 }), offerToClose = () => confirmFirst(t2("tunnel.close"), t2("tunnel.close-warning"), () => share(!1)), offerToOpen = () => openDialog(t2("tunnel.offer"), () => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("p", { children: t2("tunnel.anyone") }),
      /* @__PURE__ */ a4("p", { class: "note", children: t2("tunnel.terms") }),
      /* @__PURE__ */ a4(Button, { look: "primary", onPress: () => share(!0).then(closeAllDialogs), children: t2("tunnel.open") })
    ] }));
  }
});

// client/src/i18n/formats.ts
var number, percent, dateAndTime, init_formats = __esm({
  "client/src/i18n/formats.ts"() {
    "use strict";
    init_words();
    number = (value, digits = 0) => value.toLocaleString(LANGUAGE, { maximumFractionDigits: digits }), percent = (chance) => chance.toLocaleString(LANGUAGE, { style: "percent" }), dateAndTime = (seconds) => new Date(1e3 * seconds).toLocaleString(LANGUAGE, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit"
    });
  }
});

// client/src/ui/controls/choices.ts
var CARD_LEVELS, LEVELS, levels, cardLevels, numbers, including, init_choices = __esm({
  "client/src/ui/controls/choices.ts"() {
    "use strict";
    init_formats();
    init_words();
    CARD_LEVELS = ["children", "family", "tough"], LEVELS = ["easy", "medium", "hard"], levels = () => LEVELS.map((level) => [level, t2(`ui.level.${level}`)]), cardLevels = () => CARD_LEVELS.map((level) => [level, t2(`enigma.lobby.level-${level}`)]), numbers = (from, to) => Array.from({ length: to - from + 1 }, (_5, index) => [from + index, number(from + index)]), including = (chosen2, values, label = number) => [.../* @__PURE__ */ new Set([...values, chosen2 ?? values[0]])].sort((one, other) => one - other).map((value) => [value, label(value)]);
  }
});

// client/src/pages/table/seats/notices.css
var init_notices = __esm({
  "client/src/pages/table/seats/notices.css"() {
  }
});

// client/src/pages/table/players.ts
var isPerson, Players, init_players = __esm({
  "client/src/pages/table/players.ts"() {
    "use strict";
    isPerson = (seat) => !seat.bot && !seat.program, Players = class {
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
  }
});

// client/src/pages/table/table.ts
var HAND_OVER_MS, currentTable, namedInPlay, Table, withCreatureNames, useTable, init_table = __esm({
  "client/src/pages/table/table.ts"() {
    "use strict";
    init_signals_module();
    init_words();
    init_taps();
    init_players();
    HAND_OVER_MS = 700, currentTable = y3(null), namedInPlay = (seat) => seat.program ? { ...seat, name: t2("seats.program-name", { name: seat.name }) } : seat, Table = class extends Players {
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
  }
});

// client/src/art/creature.tsx
var Creature, CreaturePiece, init_creature = __esm({
  "client/src/art/creature.tsx"() {
    "use strict";
    init_art2();
    init_jsxRuntime();
    Creature = ({ name }) => /* @__PURE__ */ a4(Drawing, { id: `creature-${name}`, class: "creature" }), CreaturePiece = ({ name, size }) => /* @__PURE__ */ a4(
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
  }
});

// client/src/pages/table/invite/invite.css
var init_invite = __esm({
  "client/src/pages/table/invite/invite.css"() {
  }
});

// client/src/pages/table/invite/invite.tsx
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
var invitationTo, TvLink, init_invite2 = __esm({
  "client/src/pages/table/invite/invite.tsx"() {
    "use strict";
    init_invite();
    init_words();
    init_button2();
    init_copy();
    init_fields2();
    init_addresses();
    init_network_buttons();
    init_jsxRuntime();
    invitationTo = ({ view }) => `${view.code}?key=${view.key}`;
    TvLink = ({ table }) => /* @__PURE__ */ a4(
      LinkButton,
      {
        look: "quiet",
        icon: "tv",
        href: `${invitationTo(table)}&tv`,
        newTab: table.yours.length > 0 || table.view.hosting,
        children: t2("invite.tv")
      }
    );
  }
});

// client/src/net/join-codes.ts
function joinCodeIn(typed2) {
  var _a3;
  let linked = (_a3 = /(?:^|\/)me\/?(?:\?[^#]*)?#([\w-]+)/i.exec(typed2)) == null ? void 0 : _a3[1], letters = typed2.replace(/[\s\p{Pd}#]/gu, "");
  return linked ?? (/^[a-z\d]+$/i.test(letters) && letters.length > 12 ? letters : "");
}
var mePageFrom, offerToJoin, init_join_codes = __esm({
  "client/src/net/join-codes.ts"() {
    "use strict";
    mePageFrom = ({ code, key }) => `me?table=${code}&key=${key}`, offerToJoin = (code, page = "me") => location.assign(`${page}#${encodeURIComponent(code)}`);
  }
});

// client/src/ui/controls/join-code-entry.tsx
var JoinCodeEntry, init_join_code_entry = __esm({
  "client/src/ui/controls/join-code-entry.tsx"() {
    "use strict";
    init_words();
    init_join_codes();
    init_fields2();
    init_jsxRuntime();
    JoinCodeEntry = ({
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
  }
});

// client/src/pages/table/seats/recovery.tsx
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
var PASSING_ADDRESS, nudged, EnterJoinCode, needsNudge, init_recovery = __esm({
  "client/src/pages/table/seats/recovery.tsx"() {
    "use strict";
    init_signals_module();
    init_words();
    init_join_codes();
    init_storage();
    init_button2();
    init_join_code_entry();
    init_jsxRuntime();
    PASSING_ADDRESS = location.hostname.endsWith(".trycloudflare.com"), nudged = y3(stored("nudged-to-save", !1)), EnterJoinCode = ({ table }) => /* @__PURE__ */ a4(JoinCodeEntry, { onCode: (code) => offerToJoin(code, mePageFrom(table.view)) }), needsNudge = (table) => PASSING_ADDRESS && !nudged.value && table.yours.length > 0 && !table.view.step;
  }
});

// client/src/pages/table/seats/getting-a-seat.tsx
function GettingASeat({ table }) {
  var _a3, _b;
  let { access, full, lobby, play: play2, seats } = table.view;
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
  )), shut = access.admission === "locked" && table.yours.length === 0, maySit = !shut && !full && table.yours.length === 0 && ((_b = access.own) == null ? void 0 : _b.state) !== "waiting", oneIsEnough = table.isPupil && table.yours.length > 0, bots = !shut && !oneIsEnough && (full || play2 && !play2.outcome && !table.party) ? table.lineup.filter((seat) => seat.free) : [], claimable = seats.filter(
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
var SeatButtons, init_getting_a_seat = __esm({
  "client/src/pages/table/seats/getting-a-seat.tsx"() {
    "use strict";
    init_creature();
    init_languages();
    init_words();
    init_new_table();
    init_button2();
    init_fields2();
    init_name_form();
    init_dialog2();
    init_invite2();
    init_recovery();
    init_jsxRuntime();
    SeatButtons = ({ seats, label, onPick }) => seats.length > 0 && /* @__PURE__ */ a4("div", { class: "row seat-buttons", children: seats.map((seat) => /* @__PURE__ */ a4(Button, { onPress: () => onPick(seat), children: [
      /* @__PURE__ */ a4(Creature, { name: seat.creature }),
      label(seat.name)
    ] }, seat.id)) });
  }
});

// client/src/pages/table/seats/notices.tsx
function Notices({ table }) {
  let { access, lobby, play: play2, came_from } = table.view, live = play2 && !play2.outcome && !came_from, notices2 = [
    ...access.to_answer.map((application) => toAnswer(table, application)),
    access.own && ownApplication(table, access.own),
    ...live ? table.lineup.map((seat) => absence(table, seat)) : [],
    play2 && !came_from && watching(table),
    needsNudge(table) && /* @__PURE__ */ a4(Notice, { text: t2("device.nudge"), children: /* @__PURE__ */ a4(NudgeButtons, { table }) }, "nudge")
  ].filter(Boolean);
  return /* @__PURE__ */ a4($, { children: lobby ? notices2 : notices2.slice(0, 1) });
}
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
  let claim = { name: nameOn(table, application), number: numberOf(application) }, waiting2 = kind === "claim" ? t2("access.you-claimed", claim) : t2("access.you-wait");
  return /* @__PURE__ */ a4(Notice, { text: state === "waiting" ? waiting2 : t2(`access.was-${state}`), children: /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => table.ask({ type: "withdraw" }), children: state === "waiting" ? t2("access.withdraw") : t2("ui.ok") }) }, "own");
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
var Notice, nameOn, numberOf, init_notices2 = __esm({
  "client/src/pages/table/seats/notices.tsx"() {
    "use strict";
    init_notices();
    init_words();
    init_button2();
    init_dialog2();
    init_table();
    init_getting_a_seat();
    init_recovery();
    init_jsxRuntime();
    Notice = ({ text, children }) => /* @__PURE__ */ a4("div", { class: "notice", role: "status", children: [
      /* @__PURE__ */ a4("p", { children: text }),
      children
    ] }), nameOn = (table, { seat }) => {
      var _a3;
      return ((_a3 = table.view.seats.find(({ id }) => id === seat)) == null ? void 0 : _a3.name) ?? "";
    }, numberOf = ({ id }) => Math.abs(id) % 1e3;
  }
});

// client/src/moments/moments.css
var init_moments = __esm({
  "client/src/moments/moments.css"() {
  }
});

// client/src/moments/audio.ts
function wake() {
  !soundIsOn.peek() && !musicIsOn.peek() || (context ??= new AudioContext(), context.state !== "running" && context.resume());
}
function runningAudio() {
  var _a3;
  let fresh2 = !context;
  return wake(), (context == null ? void 0 : context.state) === "running" || fresh2 && ((_a3 = navigator.userActivation) != null && _a3.isActive) ? context : void 0;
}
function pluck(audio, { at: at2, pitch, seconds = 0.5, volume = 0.16, to, wave = "triangle" }) {
  let start2 = audio.currentTime + at2, string = new OscillatorNode(audio, { type: wave, frequency: hertz(pitch) });
  to !== void 0 && string.frequency.setValueAtTime(hertz(pitch), start2).exponentialRampToValueAtTime(hertz(to), start2 + seconds);
  let body = new BiquadFilterNode(audio);
  body.frequency.setValueAtTime(8 * hertz(pitch), start2).exponentialRampToValueAtTime(2 * hertz(pitch), start2 + seconds), string.connect(body).connect(fading(audio, start2, seconds, volume)), string.start(start2), string.stop(start2 + seconds);
}
function rattle(audio, { at: at2, pitch, seconds = 0.05, volume = 0.5 }) {
  let start2 = audio.currentTime + at2, buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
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
var soundIsOn, musicIsOn, context, hertz, init_audio = __esm({
  "client/src/moments/audio.ts"() {
    "use strict";
    init_signals_module();
    init_preferences();
    soundIsOn = p3(() => preferences.value.sound && theme.value !== "notebook"), musicIsOn = p3(() => preferences.value.music && theme.value !== "notebook");
    for (let gesture of ["click", "change", "keydown", "touchend"]) addEventListener(gesture, wake);
    hertz = (pitch) => 440 * 2 ** (pitch / 12);
  }
});

// client/src/moments/sound.ts
function playSound(sound, after = 0) {
  let audio = soundIsOn.peek() && runningAudio();
  if (!audio) return;
  let [notes, noises] = SOUNDS[sound];
  for (let note of notes) pluck(audio, { ...note, at: note.at + after });
  for (let noise of noises) rattle(audio, { ...noise, at: noise.at + after });
}
var run, SOUNDS, init_sound = __esm({
  "client/src/moments/sound.ts"() {
    "use strict";
    init_audio();
    run = (gap, pitches, more = {}) => pitches.map((pitch, index) => ({ at: index * gap, pitch, ...more })), SOUNDS = {
      join: [
        [
          { at: 0, pitch: -2, to: 10, seconds: 0.16 },
          { at: 0.14, pitch: 12 }
        ],
        []
      ],
      turn: [run(0.11, [5, 12]), []],
      roll: [[], [0, 0.09, 0.16, 0.26, 0.33, 0.37].map((at2, index) => ({ at: at2, pitch: 22 + 3 * (index % 3) }))],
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
  }
});

// client/src/moments/moments.tsx
function playMoment(moment) {
  var _a3;
  if (still()) {
    for (let [sound] of ((_a3 = moment.sounds) == null ? void 0 : _a3.slice(-1)) ?? []) playSound(sound);
    return;
  }
  let [playing, ...waiting2] = queue.peek(), added = { ...moment, id: count++ };
  queue.value = playing ? [playing, ...[...waiting2, added].slice(-MOST_WAITING)] : [added], playing || begin(added);
}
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
function skipOnInput() {
  var _a3;
  covered = !!((_a3 = queue.peek()[0]) != null && _a3.scene), skipMoments();
}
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
var MOST_WAITING, queue, count, timer2, momentIsPlaying, momentIsDue, covered, inputCutASceneShort, init_moments2 = __esm({
  "client/src/moments/moments.tsx"() {
    "use strict";
    init_moments();
    init_signals_module();
    init_preferences();
    init_sound();
    init_jsxRuntime();
    MOST_WAITING = 2, queue = y3([]), count = 0;
    momentIsPlaying = () => queue.value.length > 0, momentIsDue = (name) => queue.value.some((moment) => moment.name === name);
    covered = !1, inputCutASceneShort = () => covered;
    for (let input of ["pointerdown", "keydown"]) addEventListener(input, skipOnInput, !0);
  }
});

// client/src/moments/music.ts
function playBar(audio, [bass, centre3]) {
  pluck(audio, { at: 0.05, pitch: bass, seconds: 7 * EIGHTH, volume: 0.09 });
  let degree = centre3;
  for (let eighth = 0; eighth < 7; eighth++) {
    let at2 = 0.05 + eighth * EIGHTH, onBeat = BEATS.includes(eighth);
    onBeat && rattle(audio, { at: at2, pitch: eighth ? -2 : -16, seconds: 0.12, volume: 0.18 }), (onBeat || Math.random() < 0.45) && (pluck(audio, { at: at2, pitch: SCALE[degree], seconds: 0.9, volume: onBeat ? 0.05 : 0.03 }), degree = Math.max(0, Math.min(SCALE.length - 1, degree + (Math.random() < 0.5 ? -1 : 1))));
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
var EIGHTH, SCALE, BARS, BEATS, init_music = __esm({
  "client/src/moments/music.ts"() {
    "use strict";
    init_signals_module();
    init_audio();
    EIGHTH = 0.27, SCALE = [-7, -5, -4, -2, 0, 2, 3, 5, 7, 8], BARS = [
      [-19, 4],
      [-19, 2],
      [-21, 3],
      [-19, 0],
      [-16, 6],
      [-21, 5],
      [-14, 3],
      [-19, 0]
    ], BEATS = [0, 3, 5];
  }
});

// client/src/net/outbox.ts
var Outbox, init_outbox = __esm({
  "client/src/net/outbox.ts"() {
    "use strict";
    init_signals_module();
    init_api();
    init_storage();
    Outbox = class {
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
  }
});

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
var init_patches = __esm({
  "client/src/net/patches.ts"() {
    "use strict";
  }
});

// client/src/net/connection.ts
async function serverAnswers() {
  let stop = new AbortController();
  setTimeout(() => stop.abort(), SILENCE_MS);
  let answer = await fetch("healthz", { cache: "no-store", signal: stop.signal }).catch(() => null);
  return (answer == null ? void 0 : answer.status) === 200 || (answer == null ? void 0 : answer.status) === 503;
}
var RETRY_MS, PING_MS, SILENCE_MS, UNOPENED_IF_BLOCKED, Connection, init_connection = __esm({
  "client/src/net/connection.ts"() {
    "use strict";
    init_signals_module();
    init_words();
    init_outbox();
    init_patches();
    init_retry();
    RETRY_MS = [200, 500, 1e3, 2e3], PING_MS = 5e3, SILENCE_MS = 7e3, UNOPENED_IF_BLOCKED = 2, Connection = class {
      /** `address` is the socket's, relative to the page. */
      constructor(address, listener) {
        this.address = address;
        this.listener = listener;
        /** What keeps play from going on, in words. */
        this.trouble = y3("");
        /** Why this table cannot be shown at all. */
        this.refusal = y3("");
        this.failures = 0;
        this.unopened = 0;
        this.outbox = new Outbox(`outbox:${address.split("?")[0]}`), this.open();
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
        address.protocol = address.protocol.replace("http", "ws"), this.socket = new WebSocket(address.href), this.unopened++, this.socket.onopen = () => {
          this.unopened = 0;
          for (let request of this.outbox.requests.peek()) this.transmit(request);
        }, this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data)), this.socket.onclose = () => this.reopen(), this.expectAnswer();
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
  }
});

// client/src/pages/tv/tv.css
var init_tv = __esm({
  "client/src/pages/tv/tv.css"() {
  }
});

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
var init_look_and_sound = __esm({
  "client/src/ui/settings/look-and-sound.tsx"() {
    "use strict";
    init_words();
    init_sound();
    init_preferences();
    init_fields2();
    init_jsxRuntime();
  }
});

// client/src/pages/table/chat/chat.css
var init_chat = __esm({
  "client/src/pages/table/chat/chat.css"() {
  }
});

// client/src/pages/table/chat/lines.ts
function receiveLines(latest2) {
  let table = currentTable.peek();
  lines2.value = latest2;
  for (let line of latest2)
    !table || heard === void 0 || line.number <= heard || (announce(t2("chat.said", { name: senderOf(line), text: line.text })), !isOwn(table, line) && (playSound("hop"), fresh.value = line.number, clearTimeout(timer3), timer3 = setTimeout(() => fresh.value = 0, SHOWN_MS)));
  heard = Math.max(heard ?? 0, ...latest2.map(({ number: number2 }) => number2));
}
function unread(table) {
  let [last, key] = read.value;
  return lines2.value.filter((line) => !isOwn(table, line) && (key !== table.view.key || line.number > last)).length;
}
function markRead(table) {
  fresh.value = 0, read.value = [heard ?? 0, table.view.key], store("chat-read", read.value);
}
var SHOWN_MS, lines2, fresh, read, heard, timer3, senderOf, isOwn, init_lines = __esm({
  "client/src/pages/table/chat/lines.ts"() {
    "use strict";
    init_signals_module();
    init_words();
    init_sound();
    init_storage();
    init_announce();
    init_table();
    SHOWN_MS = 7e3, lines2 = y3([]), fresh = y3(0), read = y3(stored("chat-read", [0, ""])), senderOf = ({ name }) => name ?? t2("chat.host"), isOwn = ({ yours, view }, { name, seat }) => name === null ? view.access.real_host : yours.some(({ id }) => id === seat);
  }
});

// client/src/pages/table/chat/chat.tsx
function ChatButton({ table }) {
  let { chat, seats, access } = table.view, company = !access.real_host || seats.some((seat) => !seat.yours && !seat.free);
  if (!chat || !(lines2.value.length > 0 || mayWrite(table) && company)) return null;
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
  let line = lines2.value.find(({ number: number2 }) => number2 === fresh.value);
  return line ? /* @__PURE__ */ a4("div", { class: "chat-line chat-fresh", "aria-hidden": "true", onClick: openChat, children: /* @__PURE__ */ a4(Said, { line }) }, line.number) : null;
}
function Chat() {
  let table = useTable();
  if (y2(() => markRead(table), [lines2.value]), !table.view.chat) return /* @__PURE__ */ a4("p", { class: "note", children: t2("chat.off") });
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
    /* @__PURE__ */ a4("ol", { class: "bare-list", children: [...lines2.value].reverse().map((line) => /* @__PURE__ */ a4("li", { class: "chat-line", children: /* @__PURE__ */ a4(Said, { line }) }, line.number)) }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("chat.who-reads") })
  ] });
}
var LONGEST_TEXT, typed, mayWrite, openChat, Said, init_chat2 = __esm({
  "client/src/pages/table/chat/chat.tsx"() {
    "use strict";
    init_chat();
    init_hooks();
    init_creature();
    init_words();
    init_button2();
    init_fields2();
    init_dialog2();
    init_table();
    init_lines();
    init_jsxRuntime();
    LONGEST_TEXT = 120, typed = "", mayWrite = ({ yours, view }) => yours.length > 0 || view.access.real_host, openChat = () => openDialog(t2("chat.title"), Chat);
    Said = ({ line }) => /* @__PURE__ */ a4($, { children: [
      line.creature && /* @__PURE__ */ a4(Creature, { name: line.creature }),
      /* @__PURE__ */ a4("span", { children: [
        /* @__PURE__ */ a4("b", { dir: "auto", children: senderOf(line) }),
        " ",
        /* @__PURE__ */ a4("bdi", { children: line.text })
      ] })
    ] });
  }
});

// client/src/pages/table/play/reactions.css
var init_reactions = __esm({
  "client/src/pages/table/play/reactions.css"() {
  }
});

// client/src/pages/table/play/reactions.tsx
function ReactionPicker({ table }) {
  let [open2, setOpen] = s2(!1);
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
        pressed: open2,
        onPress: () => setOpen(!open2)
      }
    ),
    open2 && /* @__PURE__ */ a4("div", { class: "reaction-picker panel", children: SIGNS.map((sign) => /* @__PURE__ */ a4(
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
var SIGNS, Reactions, init_reactions2 = __esm({
  "client/src/pages/table/play/reactions.tsx"() {
    "use strict";
    init_reactions();
    init_hooks();
    init_art2();
    init_creature();
    init_words();
    init_button2();
    init_listen();
    init_jsxRuntime();
    SIGNS = ["clap", "laugh", "wow", "think", "oops"], Reactions = ({ table }) => /* @__PURE__ */ a4("div", { class: "reactions", "aria-hidden": "true", children: table.view.seats.map(
      ({ id, creature, reaction }) => reaction && /* @__PURE__ */ a4("div", { class: "reaction", style: { "--across": reaction.id % 7 / 8 }, children: [
        /* @__PURE__ */ a4(Drawing, { id: `sign-${reaction.sign}`, class: "sign" }),
        /* @__PURE__ */ a4(Creature, { name: creature })
      ] }, `${id} ${reaction.id}`)
    ) });
  }
});

// client/src/pages/table/play/story.tsx
function told(table, line) {
  let text = screensOf(table).told(table, line);
  return text && line.played_by ? t2(`story.by-${line.played_by}`, { line: text }) : text;
}
function Log() {
  let table = useTable(), lines3 = toldLines(table);
  return lines3.length === 0 ? /* @__PURE__ */ a4("p", { class: "note", children: t2("story.empty") }) : /* @__PURE__ */ a4("ol", { class: "log bare-list", children: lines3.map(({ number: number2, seat, text }) => /* @__PURE__ */ a4("li", { children: [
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
var toldLines, openLog, init_story = __esm({
  "client/src/pages/table/play/story.tsx"() {
    "use strict";
    init_creature();
    init_games();
    init_words();
    init_dialog2();
    init_table();
    init_jsxRuntime();
    toldLines = (table) => {
      var _a3;
      return (((_a3 = table.view.play) == null ? void 0 : _a3.story) ?? []).map((line) => ({ ...line, text: told(table, line) })).filter(({ text }) => text).reverse();
    }, openLog = () => openDialog(t2("story.title"), Log);
  }
});

// client/src/pages/table/class/moving.tsx
function followTheTeacher({ view, yours }) {
  var _a3;
  let there = yours.length > 0 && ((_a3 = view.pair_of) == null ? void 0 : _a3.dismissed) && view.pair_of.code || ownTable(view), move = `moved:${view.code}:${there}`;
  !there || stored(move, !1, "sessionStorage") || (store(move, !0, "sessionStorage"), location.assign(there));
}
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
var ownTable, pairsPage, init_moving = __esm({
  "client/src/pages/table/class/moving.tsx"() {
    "use strict";
    init_words();
    init_storage();
    init_button2();
    init_jsxRuntime();
    ownTable = ({ hosting, pairs }) => {
      var _a3;
      return hosting ? null : (_a3 = pairs.find(({ code }) => code)) == null ? void 0 : _a3.code;
    };
    pairsPage = (code) => `pairs?table=${code}`;
  }
});

// client/src/pages/table/lobby/table-options.tsx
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
var CLOCK_SECONDS, STEP_SECONDS, GAME_MINUTES, BotPace, init_table_options = __esm({
  "client/src/pages/table/lobby/table-options.tsx"() {
    "use strict";
    init_words();
    init_button2();
    init_choices();
    init_fields2();
    init_jsxRuntime();
    CLOCK_SECONDS = [30, 60, 120, 300, 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400], STEP_SECONDS = [20, 30, 60, 90, 120], GAME_MINUTES = [5, 10, 15, 20, 30, 45];
    BotPace = ({ table }) => /* @__PURE__ */ a4(
      Select,
      {
        label: table.party ? t2("lobby.party-pace") : t2("lobby.pace"),
        value: table.view.pace,
        choices: ["slow", "normal", "fast", "instant"].map((pace) => [pace, t2(`lobby.pace-${pace}`)]),
        onChange: table.view.hosting || !table.party && !table.isPupil && table.lineup.some((seat) => seat.yours) ? (pace) => table.ask({ type: "configure", pace }) : null
      }
    );
  }
});

// client/src/pages/table/seats/seats.css
var init_seats = __esm({
  "client/src/pages/table/seats/seats.css"() {
  }
});

// client/src/art/creature-colours.ts
var CREATURE_COLOURS, init_creature_colours = __esm({
  "client/src/art/creature-colours.ts"() {
    "use strict";
    CREATURE_COLOURS = {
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
  }
});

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
var init_seat_dialog = __esm({
  "client/src/pages/table/seats/seat-dialog.tsx"() {
    "use strict";
    init_creature();
    init_creature_colours();
    init_words();
    init_storage();
    init_button2();
    init_choices();
    init_fields2();
    init_name_form();
    init_dialog2();
    init_toast2();
    init_table();
    init_jsxRuntime();
  }
});

// client/src/pages/table/seats/seats.tsx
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
var Seats, init_seats2 = __esm({
  "client/src/pages/table/seats/seats.tsx"() {
    "use strict";
    init_seats();
    init_creature();
    init_languages();
    init_words();
    init_button2();
    init_fields2();
    init_name_form();
    init_dialog2();
    init_seat_dialog();
    init_jsxRuntime();
    Seats = ({ table }) => /* @__PURE__ */ a4(
      "ol",
      {
        class: "seats bare-list",
        "data-many": table.view.seats.length > 6 || void 0,
        "data-crowd": table.view.seats.length > 14 || void 0,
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
  }
});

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
var init_delete_table = __esm({
  "client/src/pages/table/menu/delete-table.tsx"() {
    "use strict";
    init_words();
    init_api();
    init_button2();
    init_dialog2();
    init_jsxRuntime();
  }
});

// client/src/pages/table/menu/menu.tsx
function Menu2() {
  let table = useTable(), { came_from, code, seats, access } = table.view, { Settings: Settings4 } = screensSoFar(table);
  return /* @__PURE__ */ a4($, { children: [
    !came_from && /* @__PURE__ */ a4(Seats, { table }),
    !came_from && (table.party || seats.some((seat) => seat.bot)) && /* @__PURE__ */ a4(BotPace, { table }),
    Settings4 && /* @__PURE__ */ a4(Settings4, { table }),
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
  let { came_from, hosting, may_resign, play: play2, access } = table.view, playing = !!play2 && !play2.outcome, own = table.lineup.filter((seat) => seat.yours), leave = async () => await table.ask({ type: "leave" }) && location.assign("./"), mayLeave = table.view.classroom ? table.yours.length > 0 && !play2 : table.yours.length > 0 || access.real_host, leaving = !playing || own.length === 0 ? "menu.leave-lobby" : table.view.leaving_resigns ? "menu.leave-resigns" : "menu.leave-to-bot";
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
var Careful, init_menu = __esm({
  "client/src/pages/table/menu/menu.tsx"() {
    "use strict";
    init_games();
    init_words();
    init_join_codes();
    init_button2();
    init_fields2();
    init_dialog2();
    init_language_picker2();
    init_look_and_sound();
    init_moving();
    init_invite2();
    init_table_options();
    init_seats2();
    init_table();
    init_delete_table();
    init_jsxRuntime();
    Careful = ({ verb, warning, action }) => /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => confirmFirst(verb, warning, action), children: verb });
  }
});

// client/src/pages/table/menu/tools.tsx
function TableTools({ table }) {
  let { code, play: play2 } = table.view;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(ChatButton, { table }),
    /* @__PURE__ */ a4(ReactionPicker, { table }),
    play2 ? /* @__PURE__ */ a4(Button, { look: "quiet", icon: "log", label: t2("story.title"), onPress: openLog }) : /* @__PURE__ */ a4(LanguageButton, {}),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "help", label: t2("menu.rules"), onPress: () => openRules(table) }),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        class: "code",
        label: t2("menu.open", { code }),
        onPress: () => openDialog(t2("menu.title"), Menu2),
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
var LONGEST_SHOWN, init_tools = __esm({
  "client/src/pages/table/menu/tools.tsx"() {
    "use strict";
    init_art2();
    init_games();
    init_words();
    init_button2();
    init_dialog2();
    init_language_picker2();
    init_chat2();
    init_reactions2();
    init_story();
    init_table();
    init_menu();
    init_jsxRuntime();
    LONGEST_SHOWN = 6;
  }
});

// client/src/pages/table/result/result.css
var init_result = __esm({
  "client/src/pages/table/result/result.css"() {
  }
});

// client/src/net/use-fetched.ts
function useFetched(path, fetchPath = api) {
  let [answer, setAnswer] = s2({}), questions2 = _2(0), reload = async () => {
    let question = ++questions2.current;
    if (path === null) return;
    let found2 = await fetchPath(path).then(
      (value) => ({ value }),
      (refusal) => ({ refusal })
    );
    question === questions2.current && setAnswer({ path, ...found2 });
  };
  return y2(() => {
    reload();
  }, [path]), { ...answer.path === path ? answer : {}, reload };
}
var init_use_fetched = __esm({
  "client/src/net/use-fetched.ts"() {
    "use strict";
    init_hooks();
    init_api();
  }
});

// client/src/pages/table/result/podium.css
var init_podium = __esm({
  "client/src/pages/table/result/podium.css"() {
  }
});

// client/src/pages/table/result/podium.tsx
function Podium({ table }) {
  let { standing: standing3 } = screensOf(table);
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
        /* @__PURE__ */ a4("span", { children: standing3(table, place) })
      ] })
    ] }, place);
  }) });
}
function OwnPlace({ table }) {
  let own = ranked(table).slice(STEPS).find(table.isYou), place = own !== void 0 && table.lineup[own].place;
  return place ? /* @__PURE__ */ a4("b", { children: t2("result.own-place", { place, players: table.lineup.length }) }) : null;
}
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
var STEPS, LEADERS, ranked, Awards, init_podium2 = __esm({
  "client/src/pages/table/result/podium.tsx"() {
    "use strict";
    init_podium();
    init_art2();
    init_creature();
    init_games();
    init_words();
    init_jsxRuntime();
    STEPS = 3, LEADERS = 6, ranked = (table) => [...table.lineup.keys()].sort(
      (one, other) => (table.lineup[one].place ?? 0) - (table.lineup[other].place ?? 0)
    );
    Awards = ({ table, awards }) => /* @__PURE__ */ a4("ul", { class: "awards bare-list", "aria-label": t2("result.awards"), children: awards.map((award4, index) => {
      let { title, detail } = screensOf(table).award(award4);
      return /* @__PURE__ */ a4("li", { style: { "--index": index }, children: [
        /* @__PURE__ */ a4(Creature, { name: table.creature(award4.seat) }),
        /* @__PURE__ */ a4("div", { children: [
          /* @__PURE__ */ a4("b", { children: title }),
          /* @__PURE__ */ a4("span", { children: t2("result.award", { name: table.name(award4.seat), detail }) })
        ] })
      ] }, award4.kind);
    }) });
  }
});

// client/src/pages/table/result/verdict.ts
function verdictOf(table) {
  let { winners, reason } = table.play.outcome, [winner] = winners;
  if (reason === "stopped") return { headline: t2("result.no-result"), why: t2("result.stopped") };
  let headline2 = headlineOf(table, winners);
  if (reason !== "resigned") return { headline: headline2, ...screensOf(table).ending(table) };
  let loser = 1 - winner;
  return {
    headline: headline2,
    why: table.lineup[loser].left ? t2("result.left", { name: table.name(loser) }) : t2("result.resigned", table.who(loser))
  };
}
function headlineOf(table, winners) {
  return winners.length === 0 ? t2("result.draw") : winners.length === 1 || !table.party ? t2("result.wins", table.who(winners[0])) : t2("result.shared-win", { you: winners.some(table.isYou), winners: winners.length });
}
var init_verdict = __esm({
  "client/src/pages/table/result/verdict.ts"() {
    "use strict";
    init_games();
    init_words();
  }
});

// client/src/pages/table/result/answers.css
var init_answers = __esm({
  "client/src/pages/table/result/answers.css"() {
  }
});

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
var init_answers2 = __esm({
  "client/src/pages/table/result/answers.tsx"() {
    "use strict";
    init_answers();
    init_words();
    init_api();
    init_button2();
    init_dialog2();
    init_jsxRuntime();
  }
});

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
var init_what_next = __esm({
  "client/src/pages/table/result/what-next.tsx"() {
    "use strict";
    init_creature();
    init_games();
    init_names();
    init_words();
    init_new_table();
    init_button2();
    init_dialog2();
    init_moving();
    init_table();
    init_answers2();
    init_podium2();
    init_jsxRuntime();
  }
});

// client/src/pages/table/result/result.tsx
function Result({ table }) {
  var _a3;
  let { Ending: Ending4 } = screensOf(table), highlights = useHighlights(table), { headline: headline2, why } = verdictOf(table), winners = ((_a3 = table.play.outcome) == null ? void 0 : _a3.winners) ?? [], lost = table.lineup.some((_5, place) => table.isYou(place) && !winners.includes(place)), cheering = winners.length > 0 && !lost, waiting2 = useLastMoment();
  return y2(() => {
    cheering && !waiting2 && playSound("win", 0.5);
  }, [cheering, waiting2]), /* @__PURE__ */ a4("main", { class: "result", tabIndex: -1, children: [
    /* @__PURE__ */ a4("div", { class: "result-head", children: [
      !table.onTv && /* @__PURE__ */ a4(Notices, { table }),
      /* @__PURE__ */ a4("h2", { children: headline2 }),
      /* @__PURE__ */ a4("p", { children: [
        why,
        " ",
        /* @__PURE__ */ a4(OwnPlace, { table })
      ] })
    ] }),
    /* @__PURE__ */ a4("div", { class: "result-picture", children: !waiting2 && /* @__PURE__ */ a4(Ending4, { table, highlights }) }),
    /* @__PURE__ */ a4("div", { class: "result-honours", children: !waiting2 && /* @__PURE__ */ a4($, { children: [
      table.lineup.length > 1 && /* @__PURE__ */ a4(Podium, { table }),
      /* @__PURE__ */ a4(Awards, { table, awards: (highlights == null ? void 0 : highlights.awards) ?? [] }),
      /* @__PURE__ */ a4(EveningScore, { table })
    ] }) }),
    !table.onTv && /* @__PURE__ */ a4(WhatNext, { table, awards: (highlights == null ? void 0 : highlights.awards) ?? [] }),
    cheering && !waiting2 && /* @__PURE__ */ a4("div", { class: "confetti", "aria-hidden": "true", children: Array.from({ length: FLAKES }, (_5, index) => /* @__PURE__ */ a4("i", { style: { "--across": index * 0.618 % 1, "--late": index * 0.377 % 1 } }, index)) })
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
var FLAKES, init_result2 = __esm({
  "client/src/pages/table/result/result.tsx"() {
    "use strict";
    init_result();
    init_hooks();
    init_games();
    init_moments2();
    init_sound();
    init_use_fetched();
    init_notices2();
    init_podium2();
    init_verdict();
    init_what_next();
    init_jsxRuntime();
    FLAKES = 36;
  }
});

// client/src/pages/table/lobby/poster.tsx
var GamePoster, init_poster = __esm({
  "client/src/pages/table/lobby/poster.tsx"() {
    "use strict";
    init_art2();
    init_names();
    init_words();
    init_jsxRuntime();
    GamePoster = ({ game }) => /* @__PURE__ */ a4("div", { class: "game-poster card-face", children: [
      /* @__PURE__ */ a4(Meander, {}),
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("h2", { children: t2(`games.${game}.name`) }),
        /* @__PURE__ */ a4("p", { children: t2(`games.${game}.pitch`) })
      ] }),
      /* @__PURE__ */ a4(Figure, { name: MASCOTS[game] })
    ] });
  }
});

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
var init_tv_lobby = __esm({
  "client/src/pages/tv/tv-lobby.tsx"() {
    "use strict";
    init_words();
    init_addresses();
    init_invite2();
    init_network_buttons();
    init_poster();
    init_seats2();
    init_jsxRuntime();
  }
});

// client/src/pages/tv/tv-page.tsx
function TvPage({ table }) {
  let { play: play2, code, access } = table.view, { Tv: Tv4 } = screensSoFar(table), tools = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(SoundOffer, {}),
    !play2 && /* @__PURE__ */ a4(LanguageButton, {}),
    play2 && access.admission !== "locked" && /* @__PURE__ */ a4("p", { class: "tv-code", children: [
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
  return /* @__PURE__ */ a4(Frame, { fits: !0, title: /* @__PURE__ */ a4(FreshLine, {}), tools, children: play2 ? play2.outcome ? /* @__PURE__ */ a4(Result, { table }, table.gameKey) : Tv4 && /* @__PURE__ */ a4(Tv4, { table }, table.gameKey) : /* @__PURE__ */ a4(TvLobby, { table }) });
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
var init_tv_page = __esm({
  "client/src/pages/tv/tv-page.tsx"() {
    "use strict";
    init_tv();
    init_games();
    init_words();
    init_sound();
    init_preferences();
    init_button2();
    init_dialog2();
    init_frame2();
    init_language_picker2();
    init_look_and_sound();
    init_chat2();
    init_invite2();
    init_tools();
    init_story();
    init_result2();
    init_table();
    init_tv_lobby();
    init_jsxRuntime();
  }
});

// client/src/pages/table/awake.css
var init_awake = __esm({
  "client/src/pages/table/awake.css"() {
  }
});

// client/src/pages/table/awake.ts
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
var wanted, lock, video, init_awake2 = __esm({
  "client/src/pages/table/awake.ts"() {
    "use strict";
    init_awake();
    wanted = !1;
    document.addEventListener("visibilitychange", apply2);
  }
});

// client/src/pages/table/language.ts
function tellLanguage(table) {
  if (table.game === "enigma")
    for (let { id, page_lang } of table.yours)
      (page_lang ?? "en") !== LANGUAGE && !told2.has(id) && table.connection.send({ type: "language", seat: id, lang: LANGUAGE, of_page: !0 }), told2.add(id);
}
var told2, init_language = __esm({
  "client/src/pages/table/language.ts"() {
    "use strict";
    init_languages();
    told2 = /* @__PURE__ */ new Set();
  }
});

// client/src/pages/table/lobby/lobby.css
var init_lobby = __esm({
  "client/src/pages/table/lobby/lobby.css"() {
  }
});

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
var init_options = __esm({
  "client/src/pages/table/class/options.tsx"() {
    "use strict";
    init_words();
    init_button2();
    init_fields2();
    init_dialog2();
    init_table_options();
    init_moving();
    init_jsxRuntime();
  }
});

// client/src/pages/table/lobby/mode.tsx
function suitsAParty({ view, yours }) {
  return view.seats.filter((seat) => !seat.free).length >= CROWD && yours.length < 2;
}
function ModeChoice({ table }) {
  if (table.view.classroom && (table.party || table.view.pair_of)) return null;
  let order2 = suitsAParty(table) ? [!0, !1] : [!1, !0];
  return /* @__PURE__ */ a4("div", { children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("lobby.mode"),
        unlabelled: !0,
        value: table.party,
        choices: order2.map((party) => [party, party ? t2("lobby.party") : t2("lobby.classic")]),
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
var CROWD, CLASSIC_MODES, modeOptions, init_mode = __esm({
  "client/src/pages/table/lobby/mode.tsx"() {
    "use strict";
    init_words();
    init_button2();
    init_fields2();
    init_moving();
    init_jsxRuntime();
    CROWD = 4, CLASSIC_MODES = { enigma: "classic", minotaur: "race" };
    modeOptions = (table, party) => ({
      options: { mode: party ? "party" : CLASSIC_MODES[table.game] }
    });
  }
});

// client/src/pages/table/lobby/lobby.tsx
function Lobby({ table, lobby }) {
  let { hosting, code, access, classroom } = table.view, [onlyHosting, setOnlyHosting] = s2(!1), inside = table.yours.length > 0 || hosting && (onlyHosting || !!classroom || table.view.seats.length > 0);
  if (y2(() => setOnlyHosting((was) => was || inside), [inside]), !inside) return /* @__PURE__ */ a4(Welcome, { table, onOnlyHost: hosting ? () => setOnlyHosting(!0) : void 0 });
  let { Options: Options5, MoreOptions: MoreOptions5 } = screensSoFar(table), invite = /* @__PURE__ */ a4($, { children: [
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
        Options5 && /* @__PURE__ */ a4(Options5, { table, lobby }),
        /* @__PURE__ */ a4(Fold, { title: t2("lobby.more"), children: [
          !table.party && /* @__PURE__ */ a4(WhoGoesFirst, { table, lobby }),
          /* @__PURE__ */ a4(TurnClock, { table, lobby }),
          !classroom && /* @__PURE__ */ a4(TimeLimit, { table, lobby }),
          /* @__PURE__ */ a4(BotPace, { table }),
          MoreOptions5 && /* @__PURE__ */ a4(MoreOptions5, { table, lobby }),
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
    /* @__PURE__ */ a4(Seats, { table })
  ] });
}
var init_lobby2 = __esm({
  "client/src/pages/table/lobby/lobby.tsx"() {
    "use strict";
    init_lobby();
    init_hooks();
    init_games();
    init_names();
    init_words();
    init_button2();
    init_fields2();
    init_options();
    init_invite2();
    init_getting_a_seat();
    init_notices2();
    init_seats2();
    init_mode();
    init_poster();
    init_table_options();
    init_jsxRuntime();
  }
});

// client/src/pages/table/play/news.tsx
function tellNews(table, before) {
  var _a3;
  tellOfSeats(table, before);
  let { play: play2 } = table.view;
  if (!play2) return;
  let earlier = before.gameKey === table.gameKey && before.view.play ? before : void 0, heard2 = ((_a3 = earlier == null ? void 0 : earlier.play.story.slice(-1)[0]) == null ? void 0 : _a3.number) ?? -1, lines3 = play2.story.filter((line) => line.number > heard2);
  for (let text of lines3.map((line) => told(table, line))) text && announce(text);
  let [next] = play2.actions;
  next && !(earlier != null && earlier.play.actions.some(({ seat }) => seat === next.seat)) && (table.party || announce(t2("play.turn", table.who(next.seat))), playSound("turn"));
  let { step } = table.view;
  if (step && (earlier != null && earlier.view.step) && step.paused !== earlier.view.step.paused && announce(step.paused ? t2("party.paused", { by: step.paused }) : t2("party.resumed")), screensOf(table).onNews(table, earlier, lines3), play2.outcome && !(earlier != null && earlier.play.outcome))
    for (let text of Object.values(verdictOf(table))) announce(text);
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
var init_news = __esm({
  "client/src/pages/table/play/news.tsx"() {
    "use strict";
    init_creature();
    init_games();
    init_words();
    init_moments2();
    init_sound();
    init_announce();
    init_toast2();
    init_verdict();
    init_story();
    init_jsxRuntime();
  }
});

// client/src/pages/table/table-page.css
var init_table_page = __esm({
  "client/src/pages/table/table-page.css"() {
  }
});

// client/src/pages/table/table-page.tsx
function openTablePage(code) {
  let query = new URLSearchParams(location.search), onTv = query.has("tv"), key = encodeURIComponent(query.get("key") ?? ""), connection = new Connection(
    `api/tables/${code}/socket?patches=all&chat&key=${key}${onTv ? "&tv" : ""}`,
    {
      onView: withScreens((view) => receive(view, connection, onTv)),
      onChat: receiveLines,
      onRefusal: toast,
      onHello: (edition) => import.meta.url.includes(edition) || location.reload()
    }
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
  let { lobby, play: play2 } = table.view;
  if (table.onTv) return /* @__PURE__ */ a4(TvPage, { table });
  let { Play: Play3 } = screensSoFar(table);
  return /* @__PURE__ */ a4(Frame, { fits: !lobby, title: /* @__PURE__ */ a4(FreshLine, {}), tools: /* @__PURE__ */ a4(TableTools, { table }), children: lobby ? /* @__PURE__ */ a4(Lobby, { table, lobby }) : play2 != null && play2.outcome ? /* @__PURE__ */ a4(Result, { table }, table.gameKey) : Play3 && /* @__PURE__ */ a4(Play3, { table }, table.gameKey) });
}
function titleOf(table, hidden) {
  var _a3;
  let yourTurn = !!((_a3 = table.view.play) != null && _a3.actions.length);
  return hidden ? t2("screen.disguised-title", { yourTurn }) : t2("screen.title", { yourTurn, game: t2(`games.${table.game}.name`) });
}
var NotYet, init_table_page2 = __esm({
  "client/src/pages/table/table-page.tsx"() {
    "use strict";
    init_signals_module();
    init_hooks();
    init_games();
    init_words();
    init_moments2();
    init_music();
    init_connection();
    init_preferences();
    init_button2();
    init_dialog2();
    init_frame2();
    init_toast2();
    init_tv_page();
    init_awake2();
    init_chat2();
    init_lines();
    init_moving();
    init_language();
    init_lobby2();
    init_tools();
    init_news();
    init_reactions2();
    init_result2();
    init_table();
    init_table_page();
    init_jsxRuntime();
    NotYet = ({ refusal }) => /* @__PURE__ */ a4(Frame, { children: /* @__PURE__ */ a4(Narrow, { children: [
      /* @__PURE__ */ a4("p", { class: "lead", role: refusal ? "alert" : void 0, children: refusal || t2("connection.finding") }),
      refusal && /* @__PURE__ */ a4(LinkButton, { href: "./", children: t2("ui.back-home") })
    ] }) });
  }
});

// client/src/pages/table/play/stage.css
var init_stage = __esm({
  "client/src/pages/table/play/stage.css"() {
  }
});

// client/src/pages/table/play/step-clock.css
var init_step_clock = __esm({
  "client/src/pages/table/play/step-clock.css"() {
  }
});

// client/src/pages/table/play/ticks.ts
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
var URGENT_SECONDS, init_ticks = __esm({
  "client/src/pages/table/play/ticks.ts"() {
    "use strict";
    init_hooks();
    init_words();
    init_hooks2();
    URGENT_SECONDS = 10;
  }
});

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
var init_step_clock2 = __esm({
  "client/src/pages/table/play/step-clock.tsx"() {
    "use strict";
    init_step_clock();
    init_words();
    init_button2();
    init_ticks();
    init_jsxRuntime();
  }
});

// client/src/pages/table/play/clocks.tsx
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
var Clocks, init_clocks = __esm({
  "client/src/pages/table/play/clocks.tsx"() {
    "use strict";
    init_art2();
    init_words();
    init_step_clock2();
    init_ticks();
    init_jsxRuntime();
    Clocks = ({ table }) => table.view.step ? /* @__PURE__ */ a4(StepClock, { table, step: table.view.step }) : /* @__PURE__ */ a4(TurnClocks, { table });
  }
});

// client/src/notices/subscription.ts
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
var notices, init_subscription = __esm({
  "client/src/notices/subscription.ts"() {
    "use strict";
    init_signals_module();
    init_words();
    init_api();
    init_storage();
    init_worker();
    notices = y3(null);
  }
});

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
var init_switch = __esm({
  "client/src/notices/switch.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_button2();
    init_fields2();
    init_toast2();
    init_subscription();
    init_jsxRuntime();
  }
});

// client/src/pages/table/play/notices-offer.tsx
function waitsLong({ lineup, party, play: play2, view }) {
  return party || view.classroom || play2.actions.length > 0 || !lineup.some((seat) => seat.yours) ? !1 : lineup.some(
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
var LONG_MS, init_notices_offer = __esm({
  "client/src/pages/table/play/notices-offer.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_storage();
    init_subscription();
    init_switch();
    init_button2();
    init_dialog2();
    init_toast2();
    init_jsxRuntime();
    LONG_MS = 18e5;
  }
});

// client/src/pages/table/play/stage.tsx
function Stage({
  table,
  board,
  strip,
  guide: guide2,
  questions: questions2 = [],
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
      (table.view.guided || table.party) && guide2 ? /* @__PURE__ */ a4("p", { class: "guide", role: "status", children: guide2 }) : /* @__PURE__ */ a4(LatestLine, { table }),
      /* @__PURE__ */ a4(Clocks, { table })
    ] }),
    /* @__PURE__ */ a4("section", { class: "dock", "aria-label": t2("play.what-to-do"), children: [
      children,
      /* @__PURE__ */ a4(Hurry, { table })
    ] }),
    questions2.length > 0 && /* @__PURE__ */ a4("div", { class: "questions row unseen-until-focus", children: questions2.map(({ label, answer }) => /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => announce(answer()), children: label }, label)) })
  ] });
}
function Hurry({ table }) {
  let { pace, came_from } = table.view, waiting2 = table.lineup.some((seat) => seat.yours) && table.play.actions.length === 0, slowBot = ["slow", "normal"].includes(pace) && table.lineup.some((seat) => seat.bot && seat.awaited);
  return !waiting2 || !slowBot || came_from || table.party ? null : /* @__PURE__ */ a4(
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
var init_stage2 = __esm({
  "client/src/pages/table/play/stage.tsx"() {
    "use strict";
    init_stage();
    init_words();
    init_announce();
    init_button2();
    init_notices2();
    init_clocks();
    init_notices_offer();
    init_story();
    init_jsxRuntime();
  }
});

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
var init_tv_stage = __esm({
  "client/src/pages/tv/tv-stage.tsx"() {
    "use strict";
    init_words();
    init_clocks();
    init_story();
    init_jsxRuntime();
  }
});

// client/src/art/die.css
var init_die = __esm({
  "client/src/art/die.css"() {
  }
});

// client/src/art/die.tsx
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
var PIPS, init_die2 = __esm({
  "client/src/art/die.tsx"() {
    "use strict";
    init_die();
    init_words();
    init_jsxRuntime();
    PIPS = ["4", "08", "048", "0268", "02468", "023568"];
  }
});

// client/src/app.tsx
var init_app = __esm({
  "client/src/app.tsx"() {
    "use strict";
    init_start();
    init_table_art();
    init_table_page2();
    init_stage2();
    init_tv_stage();
    init_die2();
    start(() => openTablePage(location.pathname.split("/").pop() ?? ""));
  }
});

// client/src/games/enigma/ending.css
var init_ending = __esm({
  "client/src/games/enigma/ending.css"() {
  }
});

// client/src/games/enigma/board/board.css
var init_board = __esm({
  "client/src/games/enigma/board/board.css"() {
  }
});

// client/src/games/enigma/board/squares.ts
function tracksOf(board) {
  let tracks = parsed.get(board) ?? board.tracks.map((track2) => track2.trim().toUpperCase().split(/\s+/));
  return parsed.set(board, tracks), tracks;
}
function stretch(board, from, to) {
  let track2 = trackAt(board, from), [start2, end] = [track2.indexOf(from), track2.indexOf(to)];
  return end < 0 ? [] : start2 <= end ? track2.slice(start2, end + 1) : track2.slice(end, start2 + 1).reverse();
}
function pointOnBoard({ currentTarget, clientX, clientY }) {
  let element = currentTarget, toScreen2 = (element.querySelector("svg") ?? element).getScreenCTM(), { x: x4, y: y5 } = new DOMPoint(clientX, clientY).matrixTransform(toScreen2 == null ? void 0 : toScreen2.inverse());
  return [x4, y5];
}
var rowName, rowOf, topDoor, rowsBetween, squareOf, parsed, trackAt, centre, doorway, pointOf, through, along, apart, init_squares = __esm({
  "client/src/games/enigma/board/squares.ts"() {
    "use strict";
    rowName = (row) => String.fromCharCode(65 + row), rowOf = (square) => square.charCodeAt(0) - 65, topDoor = (rows) => `${rowName(rows - 1)}7`, rowsBetween = (one, other) => Math.abs(rowOf(one) - rowOf(other)), squareOf = ({ square, goal }) => square === "out" ? goal : square, parsed = /* @__PURE__ */ new WeakMap();
    trackAt = (board, square) => tracksOf(board).find((track2) => track2.includes(square)) ?? [];
    centre = (square, rows) => [
      (Number(square.slice(1)) - 0.5) * 10,
      (rows - rowOf(square) - 0.5) * 10
    ], doorway = (door, rows) => [
      130 / 2,
      door === "A7" ? rows * 10 + 9 : -6
    ], pointOf = (square, goal, rows) => square === "out" ? doorway(goal, rows) : centre(square, rows), through = (points) => `M${points.join("L")}h0`, along = (squares, rows) => through(squares.map((square) => centre(square, rows))), apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  }
});

// client/src/games/enigma/board/ground.tsx
function viewBoxOf({ rows, doors, labels }) {
  let rim = rimOf(labels), above = doors.some((door) => door !== "A7") ? DOOR - 2 : rim, below = doors.includes("A7") ? DOOR - 2 : rim + THICKNESS;
  return [-rim, -above, 130 + 2 * rim, rows * 10 + above + below];
}
function Ground({ board, ...shape }) {
  let { rows, doors, labels } = shape, [rim, height] = [rimOf(labels), rows * 10], face = { x: -rim, width: 130 + 2 * rim, height: height + 2 * rim, rx: 8 }, tracks = tracksOf(board).map((track2) => along(track2, rows)).join("");
  return /* @__PURE__ */ a4("svg", { class: "board-ground", viewBox: viewBoxOf(shape).join(" "), "aria-hidden": "true", children: [
    /* @__PURE__ */ a4("rect", { class: "board-side", y: THICKNESS - rim, ...face }),
    /* @__PURE__ */ a4("rect", { class: "board-rim", y: -rim, ...face }),
    /* @__PURE__ */ a4("rect", { class: "board-floor", x: "-1", y: "-1", width: 132, height: height + 2, rx: "4.5" }),
    /* @__PURE__ */ a4("path", { class: "board-shade", d: tracks, transform: "translate(0 .9)" }),
    /* @__PURE__ */ a4("path", { class: "board-tracks", d: tracks }),
    labels && /* @__PURE__ */ a4(Labels, { rows, onTop: doors.length === 1 && doors[0] === "A7" }),
    doors.map((door) => /* @__PURE__ */ a4(
      "use",
      {
        class: "piece",
        href: "#figure-door",
        x: (130 - DOOR) / 2,
        y: door === "A7" ? height - 1.5 : 1.5 - DOOR,
        width: DOOR,
        height: DOOR
      },
      door
    ))
  ] });
}
var DOOR, THICKNESS, rimOf, Labels, init_ground = __esm({
  "client/src/games/enigma/board/ground.tsx"() {
    "use strict";
    init_squares();
    init_jsxRuntime();
    DOOR = 22, THICKNESS = 3, rimOf = (labels) => labels ? 7.5 : 4.5;
    Labels = ({ rows, onTop }) => /* @__PURE__ */ a4("g", { class: "board-labels", children: [
      [-4.2, 130 + 4.2].flatMap(
        (x4) => Array.from({ length: rows }, (_5, row) => /* @__PURE__ */ a4("text", { x: x4, y: (rows - row - 0.5) * 10 + 1.7, children: rowName(row) }, `${x4} ${row}`))
      ),
      Array.from({ length: 13 }, (_5, column) => /* @__PURE__ */ a4("text", { x: (column + 0.5) * 10, y: onTop ? -2.5 : rows * 10 + 5.9, children: column + 1 }, column))
    ] });
  }
});

// client/src/games/enigma/board/paint.ts
function paintOf(board, index) {
  let hex = boardColour(board, index), [red, green, blue] = [1, 3, 5].map((at2) => Number.parseInt(hex.slice(at2, at2 + 2), 16) / 255), [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)], turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue), saturation = (most - least) / (1 - Math.abs(most + least - 1)) || 0, hue = Math.round(turn * 180 / Math.PI + 360) % 360, glare = 17 * nearness(hue, 140) - 8 * nearness(hue, 245) ** 4;
  return {
    "--hue": `${hue}`,
    "--saturation": `${Math.round(100 * saturation)}%`,
    "--glare": `${Math.round(glare)}%`
  };
}
var COLOURS, boardName, boardColour, nearness, init_paint = __esm({
  "client/src/games/enigma/board/paint.ts"() {
    "use strict";
    init_words();
    COLOURS = ["#e39a2d", "#23998f", "#dc5f82", "#5f6fd8", "#6b9a36", "#9a5bb5"], boardName = (boards, index) => boards[index].name ? t2("enigma.board.name", { name: boards[index].name }) : t2("enigma.board.numbered", { number: index + 1 }), boardColour = (board, index) => board.colour ?? COLOURS[index % COLOURS.length], nearness = (hue, other) => Math.max(0, Math.cos((hue - other) * Math.PI / 180));
  }
});

// client/src/games/enigma/board/piece.tsx
function HoppingPiece({ piece, board, rows, size }) {
  let element = _2(null), last = _2(piece.square);
  return d2(() => {
    var _a3;
    let from = last.current;
    if (last.current = piece.square, from === piece.square || still()) return;
    let points = stretch(board, from, squareOf(piece)).map((square) => centre(square, rows));
    piece.square === "out" && points.push(doorway(piece.goal, rows)), points.length > 1 && ((_a3 = element.current) == null || _a3.animate(hops(points), HOP_MS * (points.length - 1)));
  }, [piece.square]), /* @__PURE__ */ a4(
    "g",
    {
      ref: element,
      class: "board-piece",
      "data-square": piece.square,
      style: { transform: at(pointOf(piece.square, piece.goal, rows)) },
      children: /* @__PURE__ */ a4("g", { transform: piece.aside && `translate(${piece.aside})`, children: /* @__PURE__ */ a4(CreaturePiece, { name: piece.creature, size: size * (piece.scale ?? 1) }) })
    }
  );
}
var HOP_MS, at, hops, init_piece = __esm({
  "client/src/games/enigma/board/piece.tsx"() {
    "use strict";
    init_hooks();
    init_creature();
    init_preferences();
    init_squares();
    init_jsxRuntime();
    HOP_MS = 150, at = ([x4, y5], scale = 1) => `translate(${x4}px, ${y5}px) scale(${scale})`;
    hops = (points) => points.flatMap(([x4, y5], index) => {
      let down = { transform: at([x4, y5]), easing: "ease-out" }, next = points[index + 1];
      return next ? [down, { transform: at([(x4 + next[0]) / 2, (y5 + next[1]) / 2 - 3], 1.25), easing: "ease-in" }] : [down];
    });
  }
});

// client/src/games/enigma/board/board.tsx
function Board(props) {
  let {
    board,
    rows,
    index = 0,
    labels = !1,
    pieces = [],
    lit,
    ghost,
    landings = [],
    route,
    label
  } = props, doors = props.doors ?? [topDoor(rows)], size = props.pieceSize ?? (labels ? 14 : 20), crowded = pieces.some(({ square }) => square === lit), shape = { rows, doors, labels }, ground = A2(() => /* @__PURE__ */ a4(Ground, { board, ...shape }), [board, rows, doors.join(), labels]), where = (square) => pointOf(square, doors[0], rows), land = (tap) => {
    var _a3;
    let away = (square) => apart(where(square), pointOnBoard(tap)), [nearest2] = [...landings].sort((one, other) => away(one) - away(other));
    nearest2 && away(nearest2) <= REACH * 10 && ((_a3 = props.onLand) == null || _a3.call(props, nearest2));
  };
  return /* @__PURE__ */ a4(
    "div",
    {
      class: `board painted ${labels ? "large" : "small"}`,
      style: paintOf(board, index),
      "data-board": board.name,
      ...label ? { role: "img", "aria-label": label } : {},
      children: [
        !props.bare && ground,
        /* @__PURE__ */ a4("svg", { class: "board-marks", viewBox: viewBoxOf(shape).join(" "), "aria-hidden": "true", onClick: land, children: [
          lit && /* @__PURE__ */ a4(Lit, { track: trackAt(board, lit), door: doors[0], rows }),
          route && /* @__PURE__ */ a4(Route, { ...route, rows }),
          props.children,
          lit && ghost && /* @__PURE__ */ a4(
            "circle",
            {
              class: "board-ghost",
              ...circleAt(centre(lit, rows)),
              fill: ghost,
              r: crowded ? size / 2 + 3 : size / 3
            }
          ),
          pieces.map((piece) => /* @__PURE__ */ a4(HoppingPiece, { piece, board, rows, size }, piece.place)),
          landings.map((square) => /* @__PURE__ */ a4("g", { class: "board-landing", transform: `translate(${where(square)})`, children: [
            /* @__PURE__ */ a4("circle", { r: "7" }),
            /* @__PURE__ */ a4("circle", { r: "5.2" }),
            /* @__PURE__ */ a4("text", { y: "1.5", children: square === "out" ? "" : square })
          ] }, square))
        ] })
      ]
    }
  );
}
function Lit({ track: track2, door, rows }) {
  let wayOut = track2.includes(door) ? through([centre(door, rows), doorway(door, rows)]) : "", line = along(track2, rows) + wayOut;
  return /* @__PURE__ */ a4("g", { class: `board-lit ${wayOut ? "leads-out" : ""}`, children: [
    /* @__PURE__ */ a4("path", { d: line }),
    /* @__PURE__ */ a4("path", { d: line }),
    /* @__PURE__ */ a4("path", { d: track2.map((square) => along([square], rows)).join("") })
  ] });
}
function Route({ legs, boards, rows }) {
  let paint = ({ board }) => ({ class: "painted", style: paintOf(boards[board], board) });
  return /* @__PURE__ */ a4("g", { class: "board-route", children: [
    /* @__PURE__ */ a4("path", { d: legs.map(({ squares }) => along(squares, rows)).join("") }),
    legs.map((leg, index) => /* @__PURE__ */ a4("path", { ...paint(leg), d: along(leg.squares, rows) }, index)),
    legs.map((leg, index) => /* @__PURE__ */ a4("g", { ...paint(leg), transform: `translate(${centre(leg.squares.slice(-1)[0], rows)})`, children: [
      /* @__PURE__ */ a4("circle", { r: "3.6" }),
      /* @__PURE__ */ a4("text", { y: "1.6", children: index + 1 })
    ] }, index))
  ] });
}
var REACH, circleAt, init_board2 = __esm({
  "client/src/games/enigma/board/board.tsx"() {
    "use strict";
    init_board();
    init_hooks();
    init_ground();
    init_paint();
    init_piece();
    init_squares();
    init_jsxRuntime();
    REACH = 3;
    circleAt = ([cx, cy]) => ({ cx, cy });
  }
});

// client/src/games/enigma/race/race.css
var init_race = __esm({
  "client/src/games/enigma/race/race.css"() {
  }
});

// client/src/games/enigma/table.ts
function prospectOf(view, piece, board) {
  let track2 = trackAt(view.boards[board], squareOf(piece)), nearest2 = Math.min(...track2.map((square) => rowsBetween(square, piece.goal)));
  return { out: track2.includes(piece.goal), rows: rowsToGo(piece) - nearest2 };
}
function robberyOf(view, place) {
  let concerns2 = (line2) => {
    if (line2.seat === place || line2.kind !== "swap") return line2.seat === place;
    let { from, partners } = detailsOf("swap", line2);
    return [...from, ...partners].includes(place);
  }, line = [...view.story].reverse().find(concerns2);
  return (line == null ? void 0 : line.seat) === place ? void 0 : line;
}
var detailsOf, gains, prospectInWords, isStuck, rowsToGo, holdersOf, partnerOf, piecesOf, colourOf, isNext, LINES_A_CARD_STAYS, lastRiddle, init_table2 = __esm({
  "client/src/games/enigma/table.ts"() {
    "use strict";
    init_creature_colours();
    init_words();
    init_squares();
    detailsOf = (_5, line) => line.details;
    gains = ({ out, rows }) => out || rows > 0, prospectInWords = ({ out, rows }) => out ? t2("enigma.prospect.out") : t2("enigma.prospect.rows", { rows }), isStuck = (view, piece) => !gains(prospectOf(view, piece, piece.board)) && view.boards.some((_5, board) => gains(prospectOf(view, piece, board))), rowsToGo = (piece) => rowsBetween(squareOf(piece), piece.goal), holdersOf = (view, board) => view.pieces.flatMap((piece, place) => piece.board === board ? [place] : []), partnerOf = (view, place) => holdersOf(view, view.pieces[place].board).find((other) => other !== place), piecesOf = (players, view, places) => places.map((place) => ({ place, creature: players.creature(place), ...view.pieces[place] })), colourOf = (players, place) => CREATURE_COLOURS[players.creature(place)], isNext = ({ play: play2, isYou }) => play2.pieces.length > 2 && isYou((play2.turn + 1) % play2.pieces.length), LINES_A_CARD_STAYS = 7, lastRiddle = (view) => view.story.slice(-LINES_A_CARD_STAYS).reverse().find(({ details }) => details == null ? void 0 : details.answer);
  }
});

// client/src/games/enigma/race/race.tsx
function standing({ play: play2 }, place) {
  let piece = play2.pieces[place];
  return piece.square === "out" ? t2("enigma.race.out") : t2("enigma.race.to-go", { rows: rowsToGo(piece) });
}
function Race({ table, detailed }) {
  let view = table.play, scored = view.side_scores.some(Boolean);
  return /* @__PURE__ */ a4("ol", { class: `race bare-list ${scored ? "scored" : ""}`, "aria-label": t2("enigma.race.title"), children: view.pieces.map((piece, place) => {
    let { name, away, bot } = table.lineup[place];
    return /* @__PURE__ */ a4(
      "li",
      {
        class: "painted",
        style: paintOf(view.boards[piece.board], piece.board),
        "aria-current": place === view.turn,
        children: [
          /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: away && !bot ? t2("enigma.race.away", { name }) : name }),
          /* @__PURE__ */ a4("span", { class: "lane", children: /* @__PURE__ */ a4(Runner, { table, place }) }),
          /* @__PURE__ */ a4("span", { class: "race-left", "aria-hidden": "true", children: !detailed && number(rowsToGo(piece)) }),
          scored && /* @__PURE__ */ a4(SideScore, { score: view.side_scores[place] }),
          /* @__PURE__ */ a4("span", { class: detailed ? "race-words note" : "unseen", children: [
            /* @__PURE__ */ a4("span", { children: boardName(view.boards, piece.board) }),
            " ",
            /* @__PURE__ */ a4("span", { children: standing(table, place) })
          ] })
        ]
      },
      place
    );
  }) });
}
function SideScore({ score }) {
  if (!score) return /* @__PURE__ */ a4("span", {});
  let [right, tried] = score;
  return /* @__PURE__ */ a4("span", { class: "side-score", role: "img", "aria-label": t2("enigma.side.score", { right, tried }), children: [
    /* @__PURE__ */ a4(Icon, { name: "star" }),
    t2("enigma.side.short", { right, tried })
  ] });
}
function RaceLine({ table }) {
  let view = table.play, level = (place) => view.pieces.slice(0, place).filter((other) => rowsToGo(other) === rowsToGo(view.pieces[place])).length;
  return /* @__PURE__ */ a4("span", { class: "race-line", "aria-hidden": "true", children: [
    /* @__PURE__ */ a4("span", { class: "lane", children: view.pieces.map((_5, place) => /* @__PURE__ */ a4(Runner, { table, place, shift: level(place) }, place)) }),
    /* @__PURE__ */ a4(Figure, { name: "door" })
  ] });
}
function Runner({ table, place, shift = 0 }) {
  let done = progress(table.play, place);
  return /* @__PURE__ */ a4("span", { class: "runner", style: { "--done": done, "--shift": done > 0.5 ? -shift : shift }, children: /* @__PURE__ */ a4(Creature, { name: table.creature(place) }) });
}
var progress, init_race2 = __esm({
  "client/src/games/enigma/race/race.tsx"() {
    "use strict";
    init_race();
    init_art2();
    init_creature();
    init_formats();
    init_words();
    init_paint();
    init_squares();
    init_table2();
    init_jsxRuntime();
    progress = (view, place) => 1 - rowsToGo(view.pieces[place]) / (view.rows - 1);
  }
});

// client/src/games/enigma/ending.tsx
function Ending({ table, highlights }) {
  var _a3;
  let view = table.play, place = ((_a3 = view.outcome) == null ? void 0 : _a3.winners[0]) ?? view.seat ?? view.turn;
  return /* @__PURE__ */ a4(WayOut, { table, highlights, place, children: /* @__PURE__ */ a4(SideScores, { table }) });
}
function WayOut({ table, highlights, place, children }) {
  let view = table.play, ways = highlights == null ? void 0 : highlights.details, own = view.pieces[place], out = own.square === "out";
  return /* @__PURE__ */ a4("div", { class: `enigma-ending ${out ? "out" : ""}`, children: [
    /* @__PURE__ */ a4("div", { class: "ending-board", children: /* @__PURE__ */ a4(
      Board,
      {
        board: view.boards[own.board],
        index: own.board,
        rows: view.rows,
        doors: [own.goal],
        labels: !0,
        pieceSize: 18,
        pieces: piecesOf(table, view, table.party ? [place] : holdersOf(view, own.board)),
        lit: out ? void 0 : squareOf(own),
        label: boardName(view.boards, own.board),
        children: [
          out && /* @__PURE__ */ a4(Light, { goal: own.goal, rows: view.rows }),
          ways && /* @__PURE__ */ a4(Ways, { table, ways })
        ]
      }
    ) }),
    /* @__PURE__ */ a4("div", { class: "ending-key", children: [
      ways && /* @__PURE__ */ a4(Key, { kind: "taken", title: t2("enigma.ending.taken", table.who(ways.seat)), legs: ways.taken }),
      ways && /* @__PURE__ */ a4(Key, { kind: "shortest", title: t2("enigma.ending.shortest"), legs: ways.shortest }),
      children
    ] })
  ] });
}
function Light({ goal, rows }) {
  let id = j2();
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      "radialGradient",
      {
        id,
        gradientUnits: "userSpaceOnUse",
        ...circleAt(doorway(goal, rows)),
        r: rows * 10,
        children: [
          /* @__PURE__ */ a4("stop", { "stop-color": "#ffe28c", "stop-opacity": "0.85" }),
          /* @__PURE__ */ a4("stop", { offset: "0.35", "stop-color": "#f6b93b", "stop-opacity": "0.3" }),
          /* @__PURE__ */ a4("stop", { offset: "1", "stop-color": "#f6b93b", "stop-opacity": "0" })
        ]
      }
    ),
    /* @__PURE__ */ a4(
      "rect",
      {
        class: "ending-light",
        x: "-1",
        y: "-1",
        width: 132,
        height: rows * 10 + 2,
        rx: "4.5",
        fill: `url(#${id})`
      }
    )
  ] });
}
function Ways({ table: { play: play2 }, ways }) {
  let { rows, boards, pieces } = play2, line = (legs) => `${along(
    legs.flatMap(({ squares }) => squares),
    rows
  )}L${doorway(pieces[ways.seat].goal, rows)}`;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("path", { class: "way taken edge", d: line(ways.taken), pathLength: 1 }),
    /* @__PURE__ */ a4("path", { class: "way taken", d: line(ways.taken), pathLength: 1 }),
    /* @__PURE__ */ a4("path", { class: "way shortest", d: line(ways.shortest) }),
    ways.taken.map(({ board, squares }, index) => /* @__PURE__ */ a4(
      "circle",
      {
        class: "way-bead painted",
        style: paintOf(boards[board], board),
        ...circleAt(centre(squares[0], rows)),
        r: "3.4"
      },
      index
    ))
  ] });
}
function SideScores({ table }) {
  let scores = table.play.side_scores.flatMap((score, place) => score ? [{ score, place }] : []).sort((one, other) => other.score[0] - one.score[0] || one.score[1] - other.score[1]);
  return scores.length === 0 ? null : /* @__PURE__ */ a4("ol", { class: "ending-scores bare-list", "aria-label": t2("enigma.side.scores"), children: scores.map(({ score, place }) => /* @__PURE__ */ a4("li", { title: table.name(place), children: [
    /* @__PURE__ */ a4(Creature, { name: table.creature(place) }),
    /* @__PURE__ */ a4("span", { class: "unseen", children: table.name(place) }),
    /* @__PURE__ */ a4(SideScore, { score })
  ] }, place)) });
}
function award({ kind, count: count2 }) {
  let known = kind;
  return { title: t2(`enigma.award.${known}`), detail: t2(`enigma.award.${known}.detail`, { count: count2 }) };
}
var Key, ending, init_ending2 = __esm({
  "client/src/games/enigma/ending.tsx"() {
    "use strict";
    init_ending();
    init_hooks();
    init_creature();
    init_words();
    init_board2();
    init_paint();
    init_squares();
    init_race2();
    init_table2();
    init_jsxRuntime();
    Key = ({ kind, title, legs }) => /* @__PURE__ */ a4("p", { class: `way-key ${kind}`, children: [
      /* @__PURE__ */ a4("span", { children: title }),
      " ",
      /* @__PURE__ */ a4("b", { children: t2("enigma.ending.steps", { steps: legs.reduce((sum, leg) => sum + leg.squares.length - 1, 0) }) })
    ] });
    ending = (table) => ({
      why: table.view.guided ? t2("enigma.guide.over") : t2("enigma.ending.why", table.who(table.play.turn))
    });
  }
});

// client/src/games/enigma/moments/scenes.css
var init_scenes = __esm({
  "client/src/games/enigma/moments/scenes.css"() {
  }
});

// client/src/games/enigma/moments/card-moments.css
var init_card_moments = __esm({
  "client/src/games/enigma/moments/card-moments.css"() {
  }
});

// client/src/games/enigma/riddle/card/fit.ts
function useFittedText(content) {
  let box = _2(null);
  return d2(() => {
    let element = box.current, fit = () => {
      element.style.fontSize = "";
      let size = Number.parseFloat(getComputedStyle(element).fontSize);
      for (; size > LEAST_PIXELS && element.scrollHeight > element.clientHeight + 1; )
        size = Math.max(LEAST_PIXELS, size * 0.92), element.style.fontSize = `${size}px`;
    }, watcher = new ResizeObserver(fit);
    return watcher.observe(element), document.fonts.addEventListener("loadingdone", fit), () => {
      watcher.disconnect(), document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [content]), box;
}
var LEAST_PIXELS, init_fit = __esm({
  "client/src/games/enigma/riddle/card/fit.ts"() {
    "use strict";
    init_hooks();
    LEAST_PIXELS = 12;
  }
});

// client/src/games/enigma/riddle/card/language.tsx
function inOwnLanguage(riddle) {
  return { ...riddle, ...riddle.versions.find(({ lang }) => lang === LANGUAGE) };
}
function settledCard({ lineup }, line) {
  var _a3;
  let { question = "", answer = "", lang = null, versions = [] } = detailsOf("verdict", line), seat = (_a3 = lineup[line.seat]) != null && _a3.yours ? lineup[line.seat] : lineup.find(({ yours }) => yours), shown2 = versions.find((each) => each.lang === (seat ? seat.lang : LANGUAGE)) ?? (seat ? void 0 : versions[0]) ?? { question, answer, lang };
  return { question: shown2.question, answer: shown2.answer ?? "", lang: shown2.lang };
}
function Quoting({ sentence, quote, lang }) {
  let at2 = quote && lang ? sentence.lastIndexOf(quote) : -1;
  return !quote || at2 < 0 ? /* @__PURE__ */ a4($, { children: sentence }) : /* @__PURE__ */ a4($, { children: [
    sentence.slice(0, at2),
    /* @__PURE__ */ a4("bdi", { lang: lang ?? void 0, children: quote }),
    sentence.slice(at2 + quote.length)
  ] });
}
function announceWithCard(riddle, texts) {
  let card = riddle && inOwnLanguage(riddle);
  for (let text of texts) text && announce(text, text === (card == null ? void 0 : card.question) ? card.lang : null);
}
var init_language2 = __esm({
  "client/src/games/enigma/riddle/card/language.tsx"() {
    "use strict";
    init_languages();
    init_announce();
    init_table2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/riddle/guesses.css
var init_guesses = __esm({
  "client/src/games/enigma/riddle/guesses.css"() {
  }
});

// client/src/games/enigma/riddle/last-riddle.tsx
function LastRiddle({ table }) {
  let line = lastRiddle(table.play);
  if (!line) return null;
  let { asides = [] } = detailsOf("verdict", line), { question, answer, lang } = settledCard(table, line);
  return /* @__PURE__ */ a4("section", { class: "last-riddle", "aria-label": t2("enigma.race.last-riddle"), children: [
    /* @__PURE__ */ a4("p", { dir: "auto", lang: lang ?? void 0, children: question }),
    /* @__PURE__ */ a4("b", { children: /* @__PURE__ */ a4(Quoting, { sentence: t2("enigma.riddle.answer", { answer }), quote: answer, lang }) }),
    /* @__PURE__ */ a4(Guesses, { players: table, guesses: asides })
  ] });
}
function Guesses({ players, guesses }) {
  return guesses.length === 0 ? null : /* @__PURE__ */ a4("ul", { class: `guesses bare-list ${guesses.length > 4 ? "many" : ""}`, children: guesses.map((each, index) => /* @__PURE__ */ a4("li", { class: each.right ? "right" : "", style: { "--index": index / guesses.length }, children: [
    /* @__PURE__ */ a4(Creature, { name: players.creature(each.seat) }),
    /* @__PURE__ */ a4("span", { class: "one-line", dir: "auto", "aria-hidden": "true", children: each.guess }),
    /* @__PURE__ */ a4(Icon, { name: each.right ? "check" : "cross" }),
    /* @__PURE__ */ a4("span", { class: "unseen", children: guessTold(players, each) })
  ] }, each.seat)) });
}
var guessTold, init_last_riddle = __esm({
  "client/src/games/enigma/riddle/last-riddle.tsx"() {
    "use strict";
    init_guesses();
    init_art2();
    init_creature();
    init_words();
    init_table2();
    init_language2();
    init_jsxRuntime();
    guessTold = (players, { seat, guess, right }) => t2("enigma.side.guess", { name: players.name(seat), guess, right });
  }
});

// client/src/games/enigma/told.ts
function told3(table, line) {
  var _a3;
  let who = table.who(line.seat);
  switch (line.kind) {
    case "move": {
      let { roll, to } = detailsOf("move", line);
      return to === "out" ? t2("enigma.told.out", { ...who, roll }) : t2("enigma.told.move", { ...who, roll, square: to });
    }
    case "stay": {
      let { roll, blocked_by } = detailsOf("move", line);
      return blocked_by === void 0 ? t2("enigma.told.stay", { ...who, roll }) : t2("enigma.told.blocked", { ...who, roll, partner: table.name(blocked_by) });
    }
    case "keep": {
      let board = boardName(table.play.boards, detailsOf("keep", line).board);
      return t2("enigma.told.keep", { ...who, board });
    }
    case "swap":
      return swap(table, line);
    case "right":
    case "wrong": {
      let { answer } = settledCard(table, line);
      return ((_a3 = detailsOf("verdict", line).guess) == null ? void 0 : _a3.toLowerCase()) === answer.toLowerCase() ? verdict(table, line) : answer ? `${verdict(table, line)} ${t2("enigma.told.answer", { answer })}` : verdict(table, line);
    }
    case "clue":
    case "resign":
      return t2(`enigma.told.${line.kind}`, who);
    default:
      return "";
  }
}
function swap(table, line) {
  let { took, from } = detailsOf("swap", line), taking = { ...table.who(line.seat), board: boardName(table.play.boards, took) };
  if (from.length === 0) return t2("enigma.told.spare", taking);
  let others = from.filter((place) => !table.isYou(place)).map(table.name);
  return others.length === from.length ? t2("enigma.told.swap", { ...taking, losers: others }) : t2("enigma.told.swap-yours", { ...taking, alone: others.length === 0, partner: others });
}
function verdict(table, line) {
  let { by, guess, match } = detailsOf("verdict", line), who = table.who(line.seat), right = line.kind === "right";
  return by === "gave-up" ? t2("enigma.told.gave-up", who) : guess ? right ? by === "claim" ? t2("enigma.told.claimed", { ...who, guess }) : by === "reader" ? t2("enigma.told.allowed", { ...who, guess }) : t2("enigma.told.right-with", { ...who, guess, match: match ?? "exact" }) : t2("enigma.told.wrong-with", { ...who, guess }) : t2(right ? "enigma.told.right" : "enigma.told.wrong", who);
}
var init_told = __esm({
  "client/src/games/enigma/told.ts"() {
    "use strict";
    init_words();
    init_paint();
    init_squares();
    init_language2();
    init_table2();
  }
});

// client/src/games/enigma/moments/card-moments.tsx
function playDeal(table, title, place) {
  let scene = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a4("div", { class: "deal", children: [
      /* @__PURE__ */ a4("div", { class: "deal-sphinx", children: /* @__PURE__ */ a4(Figure, { name: "sphinx" }) }),
      /* @__PURE__ */ a4("div", { class: "deal-card", children: [
        /* @__PURE__ */ a4(Meander, {}),
        place === null ? /* @__PURE__ */ a4(Figure, { name: "clew" }) : /* @__PURE__ */ a4(Creature, { name: table.creature(place) }),
        /* @__PURE__ */ a4(Meander, {})
      ] }),
      /* @__PURE__ */ a4("b", { class: "moment-title", children: title })
    ] })
  ] });
  playMoment({ name: "riddle", ms: table.onTv ? 1800 : 1200, scene, sounds: [["card", 0.3]] });
}
function playVerdict(table, line) {
  let { asides = [] } = detailsOf("verdict", line), hasAChoice = table.play.actions.length > 0, ms = (table.onTv ? 3400 : hasAChoice ? 1900 : 2600) + (asides.length > 0 ? hasAChoice ? 400 : 1200 : 0), sound = line.kind === "right" ? "right" : "wrong";
  playMoment({
    name: "answer",
    ms,
    scene: /* @__PURE__ */ a4(Verdict, { table, line }),
    sounds: [[sound, ms / 4e3]]
  });
}
function Verdict({ table, line }) {
  let { asides = [] } = detailsOf("verdict", line), { question, answer, lang } = settledCard(table, line), right = line.kind === "right";
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a4("div", { class: `verdict ${right ? "right" : ""}`, children: [
      /* @__PURE__ */ a4("b", { class: "moment-title", children: [
        /* @__PURE__ */ a4(Icon, { name: right ? "check" : "cross" }),
        t2(right ? "enigma.moment.right" : "enigma.moment.wrong")
      ] }),
      /* @__PURE__ */ a4("div", { class: "verdict-card", children: [
        /* @__PURE__ */ a4(Face, { side: "front", text: question, lang }),
        /* @__PURE__ */ a4(Face, { side: "back", text: answer, lang })
      ] }),
      /* @__PURE__ */ a4("p", { class: "verdict-asker", children: [
        /* @__PURE__ */ a4(Creature, { name: table.creature(line.seat) }),
        /* @__PURE__ */ a4("span", { children: verdict(table, line) })
      ] }),
      /* @__PURE__ */ a4(Guesses, { players: table, guesses: asides })
    ] })
  ] });
}
function Face({ side, text, lang }) {
  let box = useFittedText(text);
  return /* @__PURE__ */ a4("div", { class: `verdict-face ${side}`, children: [
    /* @__PURE__ */ a4(Meander, {}),
    /* @__PURE__ */ a4("div", { ref: box, children: /* @__PURE__ */ a4("p", { dir: "auto", lang: lang ?? void 0, children: text }) }),
    /* @__PURE__ */ a4(Meander, {})
  ] });
}
var init_card_moments2 = __esm({
  "client/src/games/enigma/moments/card-moments.tsx"() {
    "use strict";
    init_scenes();
    init_card_moments();
    init_art2();
    init_creature();
    init_words();
    init_moments2();
    init_fit();
    init_language2();
    init_last_riddle();
    init_table2();
    init_told();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/moments/door.css
var init_door = __esm({
  "client/src/games/enigma/moments/door.css"() {
  }
});

// client/src/games/enigma/moments/way-out.tsx
function playWayOut(props) {
  skipMoments(), playMoment({ name: "door", ms: 3200, scene: /* @__PURE__ */ a4(WayOut2, { ...props }), sounds: [["treasure", 1.1]] });
}
function WayOut2({ pieces, winner, title, ...board }) {
  let { place, from, goal, creature } = winner, [setOff, go] = s2(!1);
  y2(() => {
    let timer4 = setTimeout(() => go(!0), SETS_OFF_MS);
    return () => clearTimeout(timer4);
  }, []);
  let shown2 = pieces.map(
    (piece) => piece.place === place && !setOff ? { ...piece, square: from } : piece
  );
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "moment-veil door-veil" }),
    /* @__PURE__ */ a4("div", { class: `door-scene ${goal === "A7" ? "downward" : ""}`, children: /* @__PURE__ */ a4("div", { class: "door-board", children: [
      /* @__PURE__ */ a4(Board, { ...board, doors: [goal], lit: goal, pieces: shown2 }),
      /* @__PURE__ */ a4("div", { class: "door-light" }),
      /* @__PURE__ */ a4("div", { class: "door-winner", children: [
        /* @__PURE__ */ a4("div", { children: [
          /* @__PURE__ */ a4(Creature, { name: creature }),
          /* @__PURE__ */ a4(Figure, { name: "wreath" })
        ] }),
        /* @__PURE__ */ a4("b", { class: "moment-title", children: title })
      ] })
    ] }) })
  ] });
}
var SETS_OFF_MS, init_way_out = __esm({
  "client/src/games/enigma/moments/way-out.tsx"() {
    "use strict";
    init_scenes();
    init_door();
    init_hooks();
    init_art2();
    init_creature();
    init_moments2();
    init_board2();
    init_squares();
    init_jsxRuntime();
    SETS_OFF_MS = 350;
  }
});

// client/src/games/enigma/moments/door.tsx
function playDoor(table, place, from) {
  let view = table.play, { board, goal } = view.pieces[place];
  playWayOut({
    board: view.boards[board],
    index: board,
    rows: view.rows,
    pieces: piecesOf(table, view, table.party ? [place] : holdersOf(view, board)),
    winner: { place, from, goal, creature: table.creature(place) },
    title: t2("enigma.moment.out", table.who(place))
  });
}
var init_door2 = __esm({
  "client/src/games/enigma/moments/door.tsx"() {
    "use strict";
    init_words();
    init_table2();
    init_way_out();
  }
});

// client/src/games/enigma/play/hint.tsx
function useHint(table) {
  let { turn } = table.play, prompt = `${turn} ${table.view.prompts[turn]}`, [last, setLast] = s2(), ask = async () => {
    let hint = await api(table.route("hint"));
    setLast({ prompt, hint }), announce(bestInWords(table.play, hint));
  };
  return { shown: (last == null ? void 0 : last.prompt) === prompt ? last.hint : void 0, ask };
}
function HintButton({ table, hint: { shown: shown2, ask } }) {
  return shown2 ? /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => openDialog(t2("enigma.hint.ask"), () => /* @__PURE__ */ a4(Reasons, { view: table.play, hint: shown2 })), children: t2("enigma.hint.why") }) : /* @__PURE__ */ a4(Button, { look: "quiet", icon: "hint", label: t2("enigma.hint.ask"), onPress: ask });
}
var choiceInWords, rollInWords, bestInWords, Reasons, init_hint = __esm({
  "client/src/games/enigma/play/hint.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_api();
    init_announce();
    init_button2();
    init_dialog2();
    init_paint();
    init_jsxRuntime();
    choiceInWords = ({ boards }, { verb, value }) => t2(`enigma.hint.choice.${verb}`, {
      value: verb === "swap" ? boardName(boards, value) : String(value)
    }), rollInWords = (view) => t2("enigma.read.rolled", {
      roll: view.roll,
      choices: { or: view.actions.map((action) => choiceInWords(view, action)) }
    }), bestInWords = (view, hint) => t2("enigma.hint.best", { choice: choiceInWords(view, hint.action) });
    Reasons = ({ view, hint }) => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("p", { class: "lead", children: bestInWords(view, hint) }),
      /* @__PURE__ */ a4("ul", { children: hint.options.map(({ action, value }, index) => /* @__PURE__ */ a4("li", { children: t2(`enigma.hint.${hint.measure}`, { choice: choiceInWords(view, action), value }) }, index)) }),
      /* @__PURE__ */ a4("h3", { children: t2("enigma.hint.route") }),
      /* @__PURE__ */ a4("ol", { children: hint.route.map(({ board, squares }, index) => /* @__PURE__ */ a4("li", { children: t2("enigma.hint.leg", { board: boardName(view.boards, board), square: squares.slice(-1)[0] }) }, index)) }),
      /* @__PURE__ */ a4("p", { class: "note", children: t2("enigma.hint.assuming", { solve: hint.solve, clues: hint.with_clue > 0, clued: hint.with_clue }) })
    ] });
  }
});

// client/src/games/enigma/riddle/allowed.ts
function guessesAt(table, card) {
  var _a3;
  let at2 = JSON.stringify([table.gameKey, ((_a3 = table.view.step) == null ? void 0 : _a3.number) ?? table.view.length, card]);
  return allowed.at !== at2 && (allowed = { at: at2, guesses: /* @__PURE__ */ new Set() }), allowed.guesses;
}
function offerToAdd(table, card, guess) {
  !table.onTv && table.view.access.real_host && showOffer(table, card, guessesAt(table, card).add(guess));
}
function withdrawOffer(table, card, guess) {
  guessesAt(table, card).delete(guess) && showOffer(table, card, guessesAt(table, card));
}
async function showOffer(table, card, guesses) {
  var _a3;
  if (!((_a3 = await api(table.route("own-card"), card).catch(() => null)) != null && _a3.own)) return;
  let answers = [...guesses], add = async () => {
    await api(table.route("own-card/answers"), { ...card, answers });
    for (let answer of answers) guesses.delete(answer);
    toast(t2("packs.added"));
  }, quoted = answers.map((text) => t2("packs.quoted", { text }));
  answers.length === 0 ? clearToast() : toast(t2("packs.accept-next-time", { guesses: quoted }), add, t2("packs.add-to-card"));
}
var allowed, init_allowed = __esm({
  "client/src/games/enigma/riddle/allowed.ts"() {
    "use strict";
    init_words();
    init_api();
    init_toast2();
    allowed = { at: "", guesses: /* @__PURE__ */ new Set() };
  }
});

// client/src/games/enigma/party/race/robberies.css
var init_robberies = __esm({
  "client/src/games/enigma/party/race/robberies.css"() {
  }
});

// client/src/games/enigma/moments/robbery.css
var init_robbery = __esm({
  "client/src/games/enigma/moments/robbery.css"() {
  }
});

// client/src/games/enigma/moments/robbery.tsx
function playRobbery(table, line) {
  let { took, gave, from, partners } = detailsOf("swap", line);
  playCrossing(table, { thieves: [line.seat, ...partners], took, from, gave });
}
function playCrossing(table, { thieves, took, from, gave }) {
  let thief = table.who(thieves[0]), shakes = from.some((place) => table.lineup[place].yours), title = from.some(table.isYou) ? t2("enigma.moment.robbed", thief) : t2("enigma.moment.took", { ...thief, board: boardName(table.play.boards, took) }), scene = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a4("div", { class: `robbery ${shakes ? "shaken" : ""}`, children: [
      /* @__PURE__ */ a4("b", { class: "moment-title", children: title }),
      /* @__PURE__ */ a4("div", { class: "robbery-sides", children: [
        /* @__PURE__ */ a4(Side, { table, part: "thief", places: thieves, gets: took }),
        /* @__PURE__ */ a4(Side, { table, part: "loser", places: from, gets: gave })
      ] })
    ] })
  ] }), ms = table.onTv ? 2800 : table.play.actions.length > 0 ? 1700 : 2200;
  playMoment({ name: "robbery", ms, scene, shakes, sounds: [["robbery", ms / 5e3]] });
}
function Side({ table, part, places, gets }) {
  let view = table.play, board = { board: view.boards[gets], index: gets, rows: view.rows }, doors = [...new Set(view.pieces.map(({ goal }) => goal))], [first] = piecesOf(table, view, places);
  return /* @__PURE__ */ a4("div", { class: `robbery-side ${part}`, children: [
    /* @__PURE__ */ a4("div", { class: "robbery-place", children: [
      /* @__PURE__ */ a4("div", { class: "robbery-flying", children: /* @__PURE__ */ a4(Board, { ...board, doors }) }),
      /* @__PURE__ */ a4("div", { class: "robbery-lit", children: /* @__PURE__ */ a4(
        Board,
        {
          ...board,
          bare: !0,
          doors: first ? [.../* @__PURE__ */ new Set([first.goal, ...doors])] : doors,
          lit: first && squareOf(first)
        }
      ) }),
      /* @__PURE__ */ a4("div", { class: "robbery-pieces", children: /* @__PURE__ */ a4(Board, { ...board, bare: !0, doors, pieces: piecesOf(table, view, places) }) })
    ] }),
    /* @__PURE__ */ a4("div", { class: "robbery-creatures", children: places.map((place) => /* @__PURE__ */ a4(Creature, { name: table.creature(place) }, place)) }),
    /* @__PURE__ */ a4("b", { class: "one-line", children: first ? listed(places.map(table.name)) : t2("enigma.board.spare") })
  ] });
}
var init_robbery2 = __esm({
  "client/src/games/enigma/moments/robbery.tsx"() {
    "use strict";
    init_robbery();
    init_creature();
    init_words();
    init_moments2();
    init_board2();
    init_paint();
    init_squares();
    init_table2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/party/table.ts
function partsOf({ play: { acted }, lineup }) {
  let places = [...acted.keys()].filter((place) => acted[place] || lineup[place].awaited);
  return { places, done: places.filter((place) => acted[place]) };
}
var robberiesOf, ranking, arePlaced, guessOf, stepOf, init_table3 = __esm({
  "client/src/games/enigma/party/table.ts"() {
    "use strict";
    init_moments2();
    robberiesOf = ({ swaps }) => swaps.filter((swap2) => swap2.victim !== null), ranking = ({ places }) => [...places.keys()].sort((one, other) => places[one] - places[other]), arePlaced = ({ places }) => places.some((place) => place > 1);
    guessOf = ({ reveal }, place) => reveal == null ? void 0 : reveal.guesses.find(({ seats }) => seats.includes(place)), stepOf = ({ stage }) => stage === "riddle" && momentIsDue("hop") ? "hop" : stage;
  }
});

// client/src/games/enigma/party/race/robberies.tsx
function playRobberies(table) {
  let { boards, rows } = table.play, all = robberiesOf(table.play), one = all.find(({ seat, victim }) => all.length === 1 || table.isYou(seat) || table.isYou(victim));
  if (one) {
    playCrossing(table, { thieves: [one.seat], took: one.took, from: [one.victim], gave: one.left_with });
    return;
  }
  let shown2 = all.slice(0, MOST_SHOWN[table.onTv ? "tv" : "phone"]), person = (seat, part) => /* @__PURE__ */ a4("span", { class: part, children: [
    /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }),
    /* @__PURE__ */ a4("b", { class: "one-line", children: table.name(seat) })
  ] }), scene = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a4("div", { class: "robbery", children: [
      /* @__PURE__ */ a4("b", { class: "moment-title", children: t2("enigma.party.robberies", { count: all.length }) }),
      /* @__PURE__ */ a4("div", { class: `heists ${shown2.length > 3 ? "many" : ""}`, children: shown2.map(({ seat, victim, took }, index) => /* @__PURE__ */ a4("div", { class: "heist", style: { "--index": index / shown2.length }, children: [
        person(seat, "heist-thief"),
        /* @__PURE__ */ a4("span", { class: "heist-loot", children: /* @__PURE__ */ a4(Board, { board: boards[took], index: took, rows }) }),
        person(victim, "heist-victim")
      ] }, seat)) })
    ] })
  ] }), ms = table.onTv ? 3400 : 1800;
  playMoment({ name: "robbery", ms, scene, sounds: [["robbery", ms / 5e3]] });
}
var MOST_SHOWN, init_robberies2 = __esm({
  "client/src/games/enigma/party/race/robberies.tsx"() {
    "use strict";
    init_robberies();
    init_creature();
    init_words();
    init_moments2();
    init_board2();
    init_robbery2();
    init_table3();
    init_jsxRuntime();
    MOST_SHOWN = { tv: 10, phone: 5 };
  }
});

// client/src/games/enigma/riddle/words.ts
function waitInWords(table, riddle) {
  let { reader, kept_for, waits_for, clue_owed } = riddle, asker = table.who(table.play.turn);
  return waits_for === "claim" ? t2("enigma.riddle.refused") : reader !== null && waits_for === "verdict" ? t2("enigma.riddle.deciding", table.who(reader)) : reader !== null && clue_owed ? table.isYou(reader) ? t2("enigma.riddle.clue-wanted", asker) : t2("enigma.riddle.clue-owed", table.who(reader)) : kept_for === null ? "" : waits_for === "verdict" ? t2("enigma.riddle.kept", { ...asker, reader: table.name(kept_for) }) : t2("enigma.riddle.reader-away", table.who(kept_for));
}
function riddleInWords(table) {
  if (!table.play.riddle) return [];
  let riddle = inOwnLanguage(table.play.riddle);
  return [
    riddle.reader === null ? "" : t2("enigma.riddle.reads", table.who(riddle.reader)),
    riddle.question,
    ...choicesInWords(riddle),
    clueInWords(riddle),
    guessInWords(table, riddle),
    waitInWords(table, riddle)
  ].filter(Boolean);
}
var letterOf, choicesInWords, clueInWords, guessInWords, init_words2 = __esm({
  "client/src/games/enigma/riddle/words.ts"() {
    "use strict";
    init_words();
    init_language2();
    letterOf = (index) => index < 26 ? String.fromCharCode(65 + index) : String(index + 1), choicesInWords = ({ choices }) => choices.map((choice, index) => t2("riddle.choice", { letter: letterOf(index), choice })), clueInWords = ({ clue, clue_message }) => clue === null ? "" : t2("enigma.riddle.clue", { aloud: clue === "", clue: clue_message ? worded(clue_message, clue) : clue }), guessInWords = (table, { guess }) => guess === null ? "" : t2("enigma.riddle.guessed", { ...table.who(table.play.turn), aloud: !guess, guess });
  }
});

// client/src/games/enigma/party/words.ts
function rules(table) {
  var _a3;
  let options = (_a3 = table.view.lobby) == null ? void 0 : _a3.options, { rows, rounds } = options ?? table.play;
  return [
    t2("enigma.party.rules.aim", { rows }),
    t2("enigma.party.rules.riddle"),
    t2("enigma.party.rules.swap"),
    t2("enigma.party.rules.rob"),
    t2("enigma.party.rules.move"),
    t2("enigma.party.rules.clue"),
    t2("enigma.party.rules.clock"),
    rounds === null || options != null && options.play_on ? t2("enigma.party.rules.play-on") : t2("enigma.party.rules.end", { rounds }),
    t2("enigma.party.rules.ours")
  ];
}
function told4(table, { kind, seat, details }) {
  let { round, right, of, victim, took, seats } = details ?? {};
  switch (kind) {
    case "answered":
      return t2("enigma.party.told.answered", { round, right, of });
    case "overruled":
      return t2("enigma.party.told.overruled", {
        right: !!right,
        name: table.name(seat),
        others: seats.length - 1
      });
    case "robbed": {
      let taking = { ...table.who(seat), board: boardName(table.play.boards, took) };
      return table.isYou(victim) ? t2("enigma.told.swap-yours", { ...taking, alone: !0, partner: "" }) : t2("enigma.told.swap", { ...taking, losers: table.name(victim) });
    }
    case "out":
    case "joined":
      return t2(`enigma.party.told.${kind}`, table.who(seat));
    default:
      return "";
  }
}
function ending2(table) {
  let { outcome, pieces, round } = table.play, { winners = [], reason } = outcome ?? {}, [first, second] = ranking(table.play), [best, next] = [pieces[first], pieces[second]], together = best.square === "out" && next.out_in === best.out_in, why = reason === "time" || reason === "cards" || reason === "minutes" ? t2(`enigma.party.ending.${reason}`) : reason === "rounds" ? t2("enigma.party.ending.rounds", { round }) : together ? t2("enigma.party.ending.together", {
    by: winners.length !== 1 ? "nothing" : best.solved > next.solved ? "riddles" : "time"
  }) : t2("enigma.ending.why", table.who(first));
  return winners.length < 2 ? { why } : { why, headline: t2("enigma.party.ending.shared", { count: winners.length }) };
}
function cardInWords(view) {
  if (!view.riddle || !["riddle", "reveal"].includes(view.stage)) return [];
  let riddle = inOwnLanguage(view.riddle), { question, answer } = riddle;
  return answer === null ? [question, ...choicesInWords(riddle), clueInWords(riddle)].filter(Boolean) : [question, t2("enigma.told.answer", { answer })];
}
function verdictInWords(view, seat) {
  let guess = guessOf(view, seat);
  return guess ? t2(guess.right ? "enigma.moment.right" : "enigma.moment.wrong") : t2("enigma.party.no-guess");
}
function robbedInWords(table, seat) {
  let robbery = robberiesOf(table.play).find(({ victim }) => victim === seat);
  if (!robbery) return "";
  let [lost, got] = [robbery.took, robbery.left_with].map((index) => boardName(table.play.boards, index));
  return robbery.took === robbery.left_with ? t2("enigma.party.you.left-on", { thief: table.name(robbery.seat), board: lost }) : t2("enigma.play.robbed", {
    ...table.who(seat),
    thief: table.name(robbery.seat),
    partner: !1,
    lost,
    got
  });
}
function hopInWords({ hops: hops2 }, seat) {
  let hop = hops2.find((each) => each.seat === seat);
  return hop ? t2("enigma.party.hopped", {
    square: hop.end,
    how: hop.end === hop.start ? "stayed" : hop.by_clock ? "clock" : "chosen"
  }) : "";
}
var roundInWords, placeInWords, init_words3 = __esm({
  "client/src/games/enigma/party/words.ts"() {
    "use strict";
    init_words();
    init_paint();
    init_squares();
    init_language2();
    init_words2();
    init_table3();
    roundInWords = ({ round, rounds }) => round === rounds ? t2("enigma.party.last-round") : t2("enigma.party.round", { round }), placeInWords = ({ places }, seat) => t2("enigma.party.place", { place: places[seat], of: places.length });
  }
});

// client/src/games/enigma/party/news.tsx
function onNews(table, before, lines3) {
  let [view, was] = [table.play, before == null ? void 0 : before.play];
  if (view.outcome) {
    let hop = view.hops.find(({ seat, end }) => seat === ranking(view)[0] && end === "out");
    hop && was && !was.outcome && view.outcome.reason === "out" && playDoor(table, hop.seat, hop.start);
    return;
  }
  let newRound = !!was && was.round !== view.round;
  newRound && skipMoments(), lines3.some(({ kind }) => kind === "robbed") && playRobberies(table), lines3.some(({ kind }) => kind === "overruled") && offerAllowedGuesses(table, before), newRound && playHops(table), newRound || (was == null ? void 0 : was.stage) !== view.stage ? beginStep(table) : was && goOn(table, was);
}
function offerAllowedGuesses(table, before) {
  var _a3;
  let [now, was] = [table, before].map((each) => each == null ? void 0 : each.view.host_view);
  for (let { id, text, right, overruled } of (now == null ? void 0 : now.guesses) ?? []) {
    let card = now == null ? void 0 : now.cards[id];
    !text || !card || ((_a3 = was == null ? void 0 : was.guesses.find((guess) => guess.id === id)) == null ? void 0 : _a3.right) === right || (right && overruled ? offerToAdd(table, card, text) : withdrawOffer(table, card, text));
  }
}
function playHops({ play: { hops: hops2 }, onTv }) {
  if (hops2.every(({ start: start2, end }) => start2 === end)) return;
  let sounds = [1, 2, 3, 4].map((hop) => ["hop", hop * HOP_MS / 1e3]);
  playMoment({ name: "hop", ms: onTv ? 2e3 : 1500, scene: null, sounds });
}
function beginStep(table) {
  var _a3, _b;
  let view = table.play, { seat, stage, actions } = view, say = (...texts) => announceWithCard(view.riddle, texts);
  switch (stage) {
    case "ready":
      say(t2("enigma.party.all.ready"));
      break;
    case "riddle":
      playDeal(table, roundInWords(view), seat), seat !== null && say(hopInWords(view, seat)), seat !== null && arePlaced(view) && say(t2("enigma.party.standing", { place: placeInWords(view, seat), standing: standing(table, seat) })), say(roundInWords(view), ...cardInWords(view));
      break;
    case "reveal": {
      let right = seat === null ? (_a3 = view.reveal) == null ? void 0 : _a3.quickest.length : (_b = guessOf(view, seat)) == null ? void 0 : _b.right;
      playSound(right ? "right" : "wrong", FLIPPED), say(...cardInWords(view).slice(1), seat === null ? "" : verdictInWords(view, seat));
      break;
    }
    case "swap":
      say(t2(actions.length > 0 ? "enigma.party.you.swap" : "enigma.party.all.swap"));
      break;
    case "move":
      playSound("roll"), seat !== null && say(robbedInWords(table, seat)), actions.length > 0 && say(rollInWords(view));
  }
}
function goOn({ play: view, onTv }, was) {
  let { seat, acted } = view;
  acted.some((done, place) => done && !was.acted[place] && (onTv || place === seat)) && playSound("hop");
  for (let text of cardInWords(view)) cardInWords(was).includes(text) || announce(text);
  seat !== null && (acted[seat] && !was.acted[seat] && announce(t2("enigma.party.locked")), verdictInWords(view, seat) !== verdictInWords(was, seat) && announce(verdictInWords(view, seat)));
}
var FLIPPED, init_news2 = __esm({
  "client/src/games/enigma/party/news.tsx"() {
    "use strict";
    init_words();
    init_moments2();
    init_sound();
    init_announce();
    init_piece();
    init_squares();
    init_card_moments2();
    init_door2();
    init_hint();
    init_race2();
    init_allowed();
    init_language2();
    init_robberies2();
    init_table3();
    init_words3();
    FLIPPED = 0.9;
  }
});

// client/src/games/enigma/lobby/settings.ts
var settingsOf, configure, changer, init_settings = __esm({
  "client/src/games/enigma/lobby/settings.ts"() {
    "use strict";
    settingsOf = (table, lobby) => ({
      table,
      options: lobby.options,
      preview: lobby.preview
    }), configure = (table, options) => table.ask({ type: "configure", game: "enigma", options }), changer = (table, changes) => table.view.hosting ? (value) => configure(table, changes(value)) : null;
  }
});

// client/src/games/enigma/lobby/length.tsx
async function changeSet({ table, options }, rows, boards) {
  if (!await configure(table, { rows, boards })) return;
  let undo = () => configure(table, { rows: options.rows, boards: options.boards });
  options.boards ? toast(t2("enigma.lobby.boards-replaced"), undo) : boards && toast(t2("enigma.lobby.boards-laid"));
}
function Length(settings) {
  let { table, options, preview } = settings, round = table.lineup.reduce((sum, seat) => sum + SECONDS_A_TURN[seat.bot ? "bot" : "person"], 0), minutes = table.party ? Math.round(Math.min(preview.turns, options.rounds) * SECONDS_A_PARTY_ROUND / 60) : Math.max(5, 5 * Math.round(preview.turns * round / 300));
  return /* @__PURE__ */ a4("div", { class: "option-group", children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("enigma.lobby.length"),
        choices: LENGTHS.map(([rows, name]) => [rows, t2(`enigma.lobby.length-${name}`)]),
        ...rowsField(settings)
      }
    ),
    /* @__PURE__ */ a4("p", { class: "note estimate", children: [
      /* @__PURE__ */ a4(Icon, { name: "clock" }),
      t2("enigma.lobby.estimate", { rows: options.rows, minutes })
    ] }),
    minutes >= LONG_MINUTES && options.rows > LENGTHS[0][0] && /* @__PURE__ */ a4("p", { class: "note nudge", children: t2("enigma.lobby.go-short") })
  ] });
}
function OtherBoards(settings) {
  let { rows, boards } = settings.options, [cutting, setCutting] = s2(!1), lay = (set) => changeSet(settings, set.rows, set), cut = async () => {
    setCutting(!0), await lay(await api("enigma/boards/new", { rows }).finally(() => setCutting(!1)));
  }, read2 = (file) => api("enigma/boards/read", file).then(lay, (error) => {
    throw NOT_BOARDS.test(error.code) ? new Refusal(t2("enigma.lobby.not-boards", { name: file.name })) : error;
  });
  return /* @__PURE__ */ a4("div", { class: "row even", children: [
    /* @__PURE__ */ a4(Button, { icon: "maze", onPress: cut, children: cutting ? t2("enigma.lobby.cutting") : t2("enigma.lobby.fresh") }),
    /* @__PURE__ */ a4(FilePicker, { label: t2("enigma.lobby.board-file"), onPick: read2 }),
    /* @__PURE__ */ a4(LinkButton, { icon: "pencil", href: "boards", newTab: !0, children: t2("enigma.lobby.draw-boards") }),
    boards && /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => changeSet(settings, rows, null), children: t2("enigma.lobby.usual") })
  ] });
}
var LENGTHS, SECONDS_A_TURN, SECONDS_A_PARTY_ROUND, LONG_MINUTES, NOT_BOARDS, rowsField, Rows, init_length = __esm({
  "client/src/games/enigma/lobby/length.tsx"() {
    "use strict";
    init_hooks();
    init_art2();
    init_words();
    init_api();
    init_button2();
    init_choices();
    init_fields2();
    init_toast2();
    init_settings();
    init_jsxRuntime();
    LENGTHS = [
      [9, "short"],
      [13, "standard"],
      [17, "long"]
    ], SECONDS_A_TURN = { person: 25, bot: 3 }, SECONDS_A_PARTY_ROUND = 70, LONG_MINUTES = 25, NOT_BOARDS = /^(json\.|boards\.(unreadable|too-large)|request\.too-large)/;
    rowsField = (settings) => ({
      value: settings.options.rows,
      onChange: settings.table.view.hosting ? (rows) => rows === settings.options.rows || changeSet(settings, rows, null) : null
    });
    Rows = (settings) => /* @__PURE__ */ a4(Select, { label: t2("enigma.lobby.rows"), choices: numbers(7, 19), ...rowsField(settings) });
  }
});

// client/src/games/enigma/lobby/options.css
var init_options2 = __esm({
  "client/src/games/enigma/lobby/options.css"() {
  }
});

// client/src/games/enigma/lobby/board-picker.css
var init_board_picker = __esm({
  "client/src/games/enigma/lobby/board-picker.css"() {
  }
});

// client/src/games/enigma/lobby/board-picker.tsx
function BoardPicker({ table, options, preview: { set, picked } }) {
  let [pickerId, setPickerId] = s2(-1), yours = table.lineup.filter((seat) => seat.yours), picker = yours.find(({ id }) => id === pickerId) ?? yours[0], own = picked[table.lineup.indexOf(picker)], pictures = A2(
    () => set.boards.map((board, index) => /* @__PURE__ */ a4(Board, { board, index, rows: set.rows }, index)),
    [JSON.stringify(set)]
  ), pick = async (board) => {
    await table.ask({ type: "pick", seat: picker.id, picks: { board } }) && setPickerId((yours[yours.indexOf(picker) + 1] ?? picker).id);
  };
  return /* @__PURE__ */ a4("fieldset", { class: "option-group", children: [
    /* @__PURE__ */ a4("legend", { children: picker ? t2("enigma.lobby.pick") : t2("enigma.lobby.boards") }),
    yours.length > 1 && /* @__PURE__ */ a4(
      Select,
      {
        label: t2("enigma.lobby.pick-for"),
        value: picker.id,
        choices: yours.map(({ id, name }) => [id, name]),
        onChange: setPickerId
      }
    ),
    /* @__PURE__ */ a4("div", { class: "board-choices", children: pictures.map((picture, index) => {
      let holders = table.lineup.filter((_5, place) => picked[place] === index), board = boardName(set.boards, index), names2 = holders.map(({ name }) => name);
      return /* @__PURE__ */ a4(
        "button",
        {
          type: "button",
          class: "board-choice",
          "aria-label": names2.length > 0 ? t2("enigma.lobby.picked-by", { board, names: names2 }) : board,
          "aria-pressed": index === own,
          disabled: !picker || holders.length > 0 && index !== own,
          onClick: () => pick(index),
          children: [
            /* @__PURE__ */ a4("span", { class: "board-choice-picture", children: picture }),
            /* @__PURE__ */ a4("span", { class: "board-choice-holders", children: holders.map(({ id, creature }) => /* @__PURE__ */ a4(Creature, { name: creature }, id)) }),
            /* @__PURE__ */ a4("b", { class: "one-line", children: board })
          ]
        },
        index
      );
    }) }),
    options.boards && /* @__PURE__ */ a4("p", { class: "note", children: t2("enigma.lobby.own-boards") }),
    table.lineup.length > MOST_ALONE && /* @__PURE__ */ a4("p", { class: "note", children: t2("enigma.lobby.pairs") })
  ] });
}
var MOST_ALONE, init_board_picker2 = __esm({
  "client/src/games/enigma/lobby/board-picker.tsx"() {
    "use strict";
    init_board_picker();
    init_hooks();
    init_creature();
    init_words();
    init_fields2();
    init_board2();
    init_paint();
    init_jsxRuntime();
    MOST_ALONE = 6;
  }
});

// client/src/games/enigma/lobby/kept-sets.tsx
function KeptSets(settings) {
  let [sets, setSets] = s2([]);
  y2(() => {
    let fetchSets = () => api("enigma/boards/kept").then(setSets, () => {
    });
    return fetchSets(), listen(["focus"], fetchSets);
  }, []);
  let playable = sets.filter(({ players }) => players.length > 0);
  return playable.length === 0 ? null : /* @__PURE__ */ a4("fieldset", { class: "option-group", children: [
    /* @__PURE__ */ a4("legend", { children: t2("enigma.lobby.kept-sets") }),
    /* @__PURE__ */ a4("div", { class: "row", children: playable.map(({ key, name, set }) => {
      let inPlay = contents(set) === contents(settings.options.boards);
      return /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          pressed: inPlay,
          onPress: () => changeSet(settings, set.rows, inPlay ? null : set),
          children: /* @__PURE__ */ a4("bdi", { class: "kept-set-name one-line", children: name || t2("enigma.lobby.kept-sets") })
        },
        key
      );
    }) })
  ] });
}
var contents, init_kept_sets = __esm({
  "client/src/games/enigma/lobby/kept-sets.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_api();
    init_button2();
    init_listen();
    init_length();
    init_jsxRuntime();
    contents = (set) => JSON.stringify(set == null ? void 0 : set.boards.map(({ name, colour, tracks }) => [name, colour, tracks]));
  }
});

// client/src/games/enigma/lobby/card-order.tsx
function CardOrder({ table, riddles }) {
  let { pack, mixed, in_order, bookmark } = riddles, asked = bookmark && bookmark.pack === (pack == null ? void 0 : pack.key) ? bookmark.asked : 0;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("packs.in-order"),
        value: in_order,
        onChange: changer(table, (in_order2) => ({ riddles: { in_order: in_order2 } }))
      }
    ),
    in_order ? /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.in-order.how", { card: asked + 1, party: table.party }) }) : /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("packs.mixed"),
        value: mixed,
        onChange: changer(table, (mixed2) => ({ riddles: { mixed: mixed2 } }))
      }
    ),
    in_order && asked > 0 && table.view.hosting && /* @__PURE__ */ a4(Button, { look: "quiet", icon: "first", onPress: () => configure(table, { riddles: { bookmark: null } }), children: t2("packs.in-order.again") })
  ] });
}
var init_card_order = __esm({
  "client/src/games/enigma/lobby/card-order.tsx"() {
    "use strict";
    init_words();
    init_button2();
    init_fields2();
    init_settings();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/lobby/languages.tsx
function Languages2({ table, preview: { languages: languages2 } }) {
  var _a3;
  let playedIn = ({ lang }) => lang && languages2.includes(lang) ? lang : "en", spoken = [...new Set(table.lineup.filter((seat) => !seat.free).map(playedIn))], lacking = (_a3 = table.yours.find(({ lang }) => lang && !languages2.includes(lang))) == null ? void 0 : _a3.lang;
  return /* @__PURE__ */ a4($, { children: [
    lacking && /* @__PURE__ */ a4("p", { class: "note", children: t2("enigma.lobby.no-pack", { language: languageName(lacking), hosting: table.view.hosting }) }),
    table.yours.map((seat) => /* @__PURE__ */ a4(
      Select,
      {
        label: t2("enigma.lobby.language", { you: table.yours.length === 1, name: seat.name }),
        value: playedIn(seat),
        choices: languages2.map((lang) => [lang, languageName(lang)]),
        onChange: (lang) => table.ask({ type: "language", seat: seat.id, lang })
      },
      seat.id
    )),
    spoken.length > 1 && /* @__PURE__ */ a4("p", { class: "note", children: t2("enigma.lobby.mixed-languages", { languages: spoken.map(languageName) }) })
  ] });
}
var init_languages2 = __esm({
  "client/src/games/enigma/lobby/languages.tsx"() {
    "use strict";
    init_languages();
    init_words();
    init_fields2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/lobby/packs.ts
function goToPacks({ view }, draft = null) {
  return setOpenDraftId("packs", draft), goTo(`packs?table=${view.code}&key=${view.key}`);
}
async function previewFile(table, file) {
  let [id, source] = await readFile(file, file.name);
  await goToPacks(table, await storeSource(id, source) ? id : null);
}
var init_packs = __esm({
  "client/src/games/enigma/lobby/packs.ts"() {
    "use strict";
    init_new_table();
    init_storage2();
  }
});

// client/src/games/enigma/lobby/riddles.tsx
function Riddles(settings) {
  let { hosting } = settings.table.view, { pack, mixed, in_order } = settings.options.riddles, builtIn = !pack || mixed && !in_order;
  return y2(
    () => hosting ? takeDroppedFiles((file) => previewFile(settings.table, file)) : void 0,
    [hosting]
  ), /* @__PURE__ */ a4("fieldset", { class: "option-group", children: [
    /* @__PURE__ */ a4("legend", { children: t2("enigma.lobby.riddles") }),
    pack && /* @__PURE__ */ a4(PackInPlay, { ...settings, pack }),
    builtIn && /* @__PURE__ */ a4(Levels, { ...settings }),
    builtIn && /* @__PURE__ */ a4(Languages2, { ...settings }),
    hosting && /* @__PURE__ */ a4(Button, { look: "quiet", icon: "upload", onPress: () => goToPacks(settings.table), children: t2("packs.own") })
  ] });
}
function Levels({ table, options }) {
  let levels2 = table.connection.outbox.requests.value.flatMap((request) => {
    var _a3;
    let riddles = request.type === "configure" ? (_a3 = request.options) == null ? void 0 : _a3.riddles : null;
    return riddles != null && riddles.levels ? [riddles.levels] : [];
  }).pop() ?? options.riddles.levels, flip = (level) => {
    let flipped = CARD_LEVELS.filter((each) => levels2.includes(each) !== (each === level));
    if (flipped.length === 0) throw new Refusal(t2("enigma.lobby.one-level"));
    return configure(table, { riddles: { levels: flipped } });
  };
  return /* @__PURE__ */ a4("div", { class: "riddle-levels", children: CARD_LEVELS.map((level) => /* @__PURE__ */ a4(
    "button",
    {
      type: "button",
      "aria-pressed": levels2.includes(level),
      disabled: !table.view.hosting,
      onClick: () => attempt(() => flip(level)),
      children: [
        /* @__PURE__ */ a4(Icon, { name: levels2.includes(level) ? "check" : "plus" }),
        t2(`enigma.lobby.level-${level}`)
      ]
    },
    level
  )) });
}
var PackInPlay, SeatLevels, init_riddles = __esm({
  "client/src/games/enigma/lobby/riddles.tsx"() {
    "use strict";
    init_hooks();
    init_art2();
    init_words();
    init_api();
    init_dropped_files();
    init_button2();
    init_choices();
    init_fields2();
    init_toast2();
    init_card_order();
    init_languages2();
    init_pack_names();
    init_packs();
    init_settings();
    init_jsxRuntime();
    PackInPlay = ({ table, options, pack }) => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("div", { class: "pack-in-play", children: [
        /* @__PURE__ */ a4(Figure, { name: "sphinx" }),
        /* @__PURE__ */ a4("p", { children: [
          /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: packName(pack) }),
          t2("packs.cards", { cards: pack.cards })
        ] }),
        table.view.hosting && /* @__PURE__ */ a4(Button, { onPress: () => configure(table, { riddles: { pack: null } }), children: t2("packs.put-away") })
      ] }),
      /* @__PURE__ */ a4(CardOrder, { table, riddles: options.riddles })
    ] }), SeatLevels = ({ table, preview }) => /* @__PURE__ */ a4($, { children: table.lineup.map(
      ({ id, name, bot, yours }, place) => !bot && /* @__PURE__ */ a4("div", { class: "seat-level", children: /* @__PURE__ */ a4(
        Select,
        {
          label: t2("enigma.lobby.level-for", { name }),
          value: preview.levels[place],
          choices: [[null, t2("enigma.lobby.as-table")], ...cardLevels()],
          onChange: table.view.hosting || yours && !table.party && !table.isPupil ? (level) => table.ask({ type: "pick", seat: id, picks: { level } }) : null
        }
      ) }, id)
    ) });
  }
});

// client/src/games/enigma/lobby/options.tsx
function Options({ table, lobby }) {
  let settings = settingsOf(table, lobby);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Length, { ...settings }),
    table.view.hosting && /* @__PURE__ */ a4(KeptSets, { ...settings }),
    !table.party && /* @__PURE__ */ a4(BoardPicker, { ...settings }),
    /* @__PURE__ */ a4(Riddles, { ...settings }),
    table.lineup.some((seat) => seat.bot || seat.program) && /* @__PURE__ */ a4("p", { class: "note", children: howBotsSolve(settings) })
  ] });
}
function MoreOptions({ table, lobby }) {
  let settings = settingsOf(table, lobby), { hints } = settings.options;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(BotSkill, { ...settings }),
    /* @__PURE__ */ a4(SeatLevels, { ...settings }),
    /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("enigma.lobby.hints"),
        value: hints,
        onChange: changer(table, (hints2) => ({ hints: hints2 }))
      }
    ),
    /* @__PURE__ */ a4(Rows, { ...settings }),
    table.view.hosting && /* @__PURE__ */ a4(OtherBoards, { ...settings })
  ] });
}
function BotSkill({ table, options: { skill } }) {
  return /* @__PURE__ */ a4(
    Select,
    {
      label: t2("enigma.lobby.skill"),
      value: skill,
      choices: [[null, t2("enigma.lobby.by-level")], ...including(skill, SKILLS, percent)],
      onChange: changer(table, (skill2) => ({ skill: skill2 }))
    }
  );
}
function howBotsSolve({ options: { skill }, preview }) {
  let { easy, medium, hard } = preview.solves;
  return skill === null ? t2("enigma.lobby.bots-by-level", { easy, medium, hard }) : t2("enigma.lobby.bots-alike", { skill });
}
var SKILLS, init_options3 = __esm({
  "client/src/games/enigma/lobby/options.tsx"() {
    "use strict";
    init_options2();
    init_formats();
    init_words();
    init_choices();
    init_fields2();
    init_board_picker2();
    init_kept_sets();
    init_length();
    init_riddles();
    init_settings();
    init_jsxRuntime();
    SKILLS = [0.2, 0.4, 0.6, 0.8, 1];
  }
});

// client/src/games/enigma/party/options.tsx
function Rounds({ table, lobby }) {
  let { rounds, play_on } = settingsOf(table, lobby).options;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("enigma.party.play-on"),
        value: play_on,
        onChange: changer(table, (play_on2) => ({ play_on: play_on2 }))
      }
    ),
    !play_on && /* @__PURE__ */ a4(
      Select,
      {
        label: t2("enigma.party.rounds"),
        value: rounds,
        choices: including(rounds, ROUNDS),
        onChange: changer(table, (rounds2) => ({ rounds: rounds2 }))
      }
    )
  ] });
}
function MoreOptions2({ table, lobby }) {
  let settings = settingsOf(table, lobby), { hide_wrong } = settings.options;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("enigma.party.hide-wrong"),
        value: hide_wrong,
        onChange: changer(table, (hide_wrong2) => ({ hide_wrong: hide_wrong2 }))
      }
    ),
    !table.view.classroom && /* @__PURE__ */ a4(Rounds, { table, lobby }),
    /* @__PURE__ */ a4(BotSkill, { ...settings }),
    /* @__PURE__ */ a4(Rows, { ...settings }),
    table.view.hosting && /* @__PURE__ */ a4(OtherBoards, { ...settings }),
    /* @__PURE__ */ a4(Fold, { title: t2("enigma.party.own-levels"), children: [
      /* @__PURE__ */ a4("p", { class: "note", children: t2("enigma.party.own-levels.how") }),
      /* @__PURE__ */ a4(SeatLevels, { ...settings })
    ] })
  ] });
}
function Settings({ table }) {
  let { hosting, play: play2 } = table.view;
  return !hosting || !play2 || play2.outcome ? null : /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(HideWrong, { table }),
    /* @__PURE__ */ a4(CallTime, { table })
  ] });
}
function CallTime({ table }) {
  if (!table.view.hosting) return null;
  let verb = t2("enigma.party.call-time"), call = () => table.ask({ type: "direct", verb: "call-time" });
  return /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      icon: "flag",
      onPress: () => confirmFirst(verb, t2("enigma.party.call-time.warning"), call),
      children: verb
    }
  );
}
var ROUNDS, Options2, HideWrong, init_options4 = __esm({
  "client/src/games/enigma/party/options.tsx"() {
    "use strict";
    init_words();
    init_button2();
    init_choices();
    init_fields2();
    init_dialog2();
    init_length();
    init_options3();
    init_riddles();
    init_settings();
    init_jsxRuntime();
    ROUNDS = [5, 10, 15, 20, 30, 50], Options2 = (props) => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(Options, { ...props }),
      props.table.view.classroom && /* @__PURE__ */ a4(Rounds, { ...props })
    ] });
    HideWrong = ({ table }) => /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("enigma.party.hide-wrong"),
        value: table.play.hides_wrong,
        onChange: (hidden) => table.ask({ type: "direct", verb: hidden ? "hide-wrong" : "show-wrong" })
      }
    );
  }
});

// client/src/games/enigma/party/phone/play.css
var init_play = __esm({
  "client/src/games/enigma/party/phone/play.css"() {
  }
});

// client/src/games/enigma/play/other-boards.css
var init_other_boards = __esm({
  "client/src/games/enigma/play/other-boards.css"() {
  }
});

// client/src/games/enigma/play/other-boards.tsx
function OtherBoards2({ table, place, withOwn, peeked, onPeek }) {
  let view = table.play, own = view.pieces[place], shown2 = [...view.boards.keys()].filter((index) => index !== own.board || withOwn), swapping = table.offers("swap").length > 0;
  return /* @__PURE__ */ a4(
    "div",
    {
      role: "group",
      class: `board-tiles ${swapping && peeked === null ? "calling" : ""}`,
      "data-count": shown2.length,
      "aria-label": t2("enigma.play.others", { square: squareOf(own) }),
      children: shown2.map((index) => {
        let holders = holdersOf(view, index).filter((holder) => !table.party || holder === place), names2 = holders.map(table.name), board = boardName(view.boards, index), prospect = prospectInWords(prospectOf(view, own, index));
        return /* @__PURE__ */ a4(
          "button",
          {
            type: "button",
            class: "tile",
            title: board,
            "aria-pressed": index === peeked,
            "data-next": swapping && peeked === null || void 0,
            onClick: () => onPeek(index === peeked ? null : index),
            children: [
              /* @__PURE__ */ a4("span", { class: "unseen", children: table.party ? t2("enigma.party.tile", { board, prospect, own: index === own.board }) : t2("enigma.board.tile", { board, spare: names2.length === 0, holders: names2, prospect }) }),
              /* @__PURE__ */ a4("span", { class: "tile-board", children: /* @__PURE__ */ a4(
                Board,
                {
                  board: view.boards[index],
                  index,
                  rows: view.rows,
                  doors: [own.goal],
                  pieces: piecesOf(table, view, holders),
                  lit: squareOf(own),
                  ghost: index === own.board ? void 0 : colourOf(table, place)
                }
              ) }),
              /* @__PURE__ */ a4(Gain, { view, piece: own, board: index }),
              /* @__PURE__ */ a4("span", { class: "tile-holders", "aria-hidden": "true", children: [
                !table.party && holders.map((holder) => /* @__PURE__ */ a4(Creature, { name: table.creature(holder) }, holder)),
                /* @__PURE__ */ a4("span", { class: table.party ? "tile-name" : "one-line", dir: "auto", children: table.party ? board : names2.length > 0 ? listed(names2) : t2("enigma.board.spare") })
              ] })
            ]
          },
          index
        );
      })
    }
  );
}
function Gain({ view, piece, board }) {
  let prospect = prospectOf(view, piece, board);
  return gains(prospect) ? /* @__PURE__ */ a4("b", { class: "gain", "aria-hidden": "true", children: [
    !prospect.out && /* @__PURE__ */ a4(Icon, { name: piece.goal === "A7" ? "down" : "up" }),
    prospect.out ? t2("enigma.prospect.out-short") : number(prospect.rows)
  ] }) : null;
}
var init_other_boards2 = __esm({
  "client/src/games/enigma/play/other-boards.tsx"() {
    "use strict";
    init_other_boards();
    init_art2();
    init_creature();
    init_formats();
    init_words();
    init_board2();
    init_paint();
    init_squares();
    init_table2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/play/questions.ts
function questions(table, place, riddle) {
  let view = table.play, own = view.pieces[place], everyBoard = [...view.boards.keys()], tracks = (piece, boards) => boards.map((board) => track(view, piece, board)), ask = (label, sentences) => ({ label, answer: () => sentences().join(" ") });
  return [
    ...table.offers("move").flatMap(({ value }) => value === "out" ? [] : [value]).map(
      (square) => ask(t2("enigma.read.landing", { square }), () => [
        t2("enigma.read.from", { square }),
        ...tracks({ ...own, square }, everyBoard)
      ])
    ),
    ...riddle.length > 0 ? [ask(t2("enigma.read.riddle"), () => riddle)] : [],
    ask(t2("enigma.read.own"), () => [
      t2("enigma.read.place", { ...table.who(place), square: own.square, goal: own.goal }),
      ...tracks(own, [own.board])
    ]),
    ask(
      t2("enigma.read.others"),
      () => tracks(
        own,
        everyBoard.filter((board) => board !== own.board)
      )
    ),
    ask(
      t2("enigma.read.ahead"),
      () => trackAt(view.boards[own.board], own.square).map((square) => waysOn(view, { ...own, square }))
    ),
    ask(
      t2("enigma.read.race"),
      () => view.pieces.map(
        ({ board, square }, each) => t2("enigma.read.racer", {
          name: table.name(each),
          board: boardName(view.boards, board),
          square,
          standing: standing(table, each)
        })
      )
    )
  ];
}
function waysOn(view, piece) {
  let found2 = view.boards.flatMap((_5, index) => {
    let prospect = prospectOf(view, piece, index), board = boardName(view.boards, index);
    return gains(prospect) ? [t2("enigma.read.gain", { board, prospect: prospectInWords(prospect) })] : [];
  });
  return t2("enigma.read.square", { square: piece.square, any: found2.length > 0, gains: found2 });
}
var track, init_questions = __esm({
  "client/src/games/enigma/play/questions.ts"() {
    "use strict";
    init_words();
    init_paint();
    init_squares();
    init_race2();
    init_table2();
    track = (view, piece, board) => t2("enigma.read.track", {
      board: boardName(view.boards, board),
      prospect: prospectInWords(prospectOf(view, piece, board)),
      squares: trackAt(view.boards[board], squareOf(piece))
    });
  }
});

// client/src/games/enigma/riddle/keyboard.ts
function useRoomForKeyboard(wanted2) {
  d2(() => {
    let viewport = window.visualViewport;
    if (!wanted2 || !viewport) return;
    let { classList } = document.documentElement, update = () => {
      let least = innerWidth < 600 ? CRAMPED.upright : CRAMPED.sideways;
      classList.toggle("cramped", viewport.height * viewport.scale < least);
    };
    return update(), viewport.addEventListener("resize", update), () => {
      viewport.removeEventListener("resize", update), classList.remove("cramped");
    };
  }, [wanted2]);
}
var CRAMPED, fieldsTakeFocus, init_keyboard = __esm({
  "client/src/games/enigma/riddle/keyboard.ts"() {
    "use strict";
    init_hooks();
    init_taps();
    CRAMPED = { upright: 520, sideways: 280 };
    fieldsTakeFocus = () => !(lastInputWasATap() && matchMedia("(pointer: coarse)").matches);
  }
});

// client/src/games/enigma/party/boards/all-boards.css
var init_all_boards = __esm({
  "client/src/games/enigma/party/boards/all-boards.css"() {
  }
});

// client/src/games/enigma/play/big-board.tsx
function BigBoard({ table, place, index, route }) {
  let view = table.play, own = view.pieces[place], isOwn2 = index === own.board, sent = table.sent(place), moves = isOwn2 && !sent ? table.offers("move").filter((move) => move.seat === place) : [], pieces = piecesOf(table, view, holdersOf(view, index)).map(
    (piece) => piece.place === place && (sent == null ? void 0 : sent.verb) === "move" ? { ...piece, square: sent.value } : piece
  ), blocker = view.blocked && isOwn2 && place === view.turn ? partnerOf(view, place) : void 0;
  return /* @__PURE__ */ a4(SeatBoard, { table, place, index, pieces, moves, route, children: blocker !== void 0 && /* @__PURE__ */ a4("circle", { class: "board-block", ...circleAt(centre(view.pieces[blocker].square, view.rows)), r: "9" }) });
}
function SeatBoard({ table, place, index, pieces, moves, route, children }) {
  let { boards, rows } = table.play, own = table.play.pieces[place], name = boardName(boards, index);
  return /* @__PURE__ */ a4(
    Board,
    {
      board: boards[index],
      index,
      rows,
      doors: [own.goal],
      labels: !0,
      pieces,
      lit: squareOf(own),
      ghost: index === own.board ? void 0 : colourOf(table, place),
      landings: moves.map(({ value }) => value),
      onLand: (value) => table.act({ ...moves[0], value }),
      route: route && { legs: route, boards },
      label: t2("enigma.board.described", { board: name, squares: trackAt(boards[index], squareOf(own)) }),
      children: [
        /* @__PURE__ */ a4(BoardTitle, { name, y: own.goal === "A7" ? rows * 10 + 18 : void 0 }),
        children
      ]
    }
  );
}
var LONGEST_TITLE, BoardTitle, init_big_board = __esm({
  "client/src/games/enigma/play/big-board.tsx"() {
    "use strict";
    init_words();
    init_board2();
    init_paint();
    init_squares();
    init_table2();
    init_jsxRuntime();
    LONGEST_TITLE = 10, BoardTitle = ({ name, y: y5 = -10.5 }) => /* @__PURE__ */ a4(
      "text",
      {
        class: "board-title",
        x: "-4",
        y: y5,
        textLength: name.length > LONGEST_TITLE ? 54 : void 0,
        lengthAdjust: "spacingAndGlyphs",
        children: name
      }
    );
  }
});

// client/src/games/enigma/party/boards/crowd.ts
function crowdOn(table, board, own) {
  let pieces = piecesOf(table, table.play, holdersOf(table.play, board));
  return [...pieces.filter(({ place }) => place !== own).map((piece) => {
    let here = pieces.filter(({ square }) => square === piece.square), mates = here.filter(({ place }) => place !== own), index = mates.indexOf(piece), aside = [(mates.length < here.length ? (index % 2 ? -1 : 1) * (1 + (index >> 1)) : index - (here.length - 1) / 2) * Math.min(STEP, 2 * SPREAD / here.length), 0];
    return { ...piece, aside, scale: own === void 0 ? 1 : 0.62 };
  }), ...pieces.filter(({ place }) => place === own)];
}
var SPREAD, STEP, init_crowd = __esm({
  "client/src/games/enigma/party/boards/crowd.ts"() {
    "use strict";
    init_table2();
    SPREAD = 17, STEP = 9;
  }
});

// client/src/games/enigma/party/boards/all-boards.tsx
function AllBoards({ table }) {
  let { boards, rows, pieces } = table.play, drawn = [pieces, table.lineup.map(({ creature }) => creature)];
  return A2(
    () => /* @__PURE__ */ a4("div", { class: "all-boards", children: boards.map((board, index) => /* @__PURE__ */ a4("div", { children: /* @__PURE__ */ a4(
      Board,
      {
        board,
        index,
        rows,
        pieces: crowdOn(table, index),
        pieceSize: pieces.length > 12 ? 18 : 24,
        label: boardName(boards, index),
        children: /* @__PURE__ */ a4(BoardTitle, { name: boardName(boards, index), y: -8 })
      }
    ) }, index)) }),
    [JSON.stringify(drawn)]
  );
}
var init_all_boards2 = __esm({
  "client/src/games/enigma/party/boards/all-boards.tsx"() {
    "use strict";
    init_all_boards();
    init_hooks();
    init_board2();
    init_paint();
    init_big_board();
    init_crowd();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/party/boards/own-board.tsx
function OwnBoard({ table, seat, index }) {
  let { rows, pieces, choice } = table.play, own = pieces[seat], chosen2 = choice ?? table.sent(seat), isOwn2 = index === own.board, moves = chosen2 ? [] : table.offers("move");
  return /* @__PURE__ */ a4(SeatBoard, { table, place: seat, index, pieces: crowdOn(table, index, seat), moves, children: isOwn2 && (chosen2 == null ? void 0 : chosen2.verb) === "move" && /* @__PURE__ */ a4(
    "circle",
    {
      class: "board-ghost",
      ...circleAt(pointOf(chosen2.value, own.goal, rows)),
      r: "5",
      fill: colourOf(table, seat)
    }
  ) });
}
var init_own_board = __esm({
  "client/src/games/enigma/party/boards/own-board.tsx"() {
    "use strict";
    init_board2();
    init_squares();
    init_big_board();
    init_table2();
    init_crowd();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/riddle/card/card.css
var init_card = __esm({
  "client/src/games/enigma/riddle/card/card.css"() {
  }
});

// client/src/games/enigma/riddle/card/choices.css
var init_choices2 = __esm({
  "client/src/games/enigma/riddle/card/choices.css"() {
  }
});

// client/src/games/enigma/riddle/card/choices.tsx
function Choices2({ table, riddle: { choices, struck, guess: given }, guess }) {
  var _a3;
  let picked = (guess && ((_a3 = table.sent(guess.seat)) == null ? void 0 : _a3.value)) ?? given, short = choices.every((choice) => choice.length <= SHORT);
  return /* @__PURE__ */ a4("ul", { class: `card-choices bare-list ${short ? "short" : ""}`, "aria-label": t2("enigma.riddle.choices"), children: choices.map((value, index) => {
    let out = struck.includes(index), look2 = `card-choice ${out ? "struck" : ""} ${value === picked ? "picked" : ""}`, inside = /* @__PURE__ */ a4(ChoiceText, { text: value, index, struck: out });
    return /* @__PURE__ */ a4("li", { children: guess ? /* @__PURE__ */ a4("button", { type: "button", class: look2, disabled: out, onClick: (tap) => guess && !(tap.detail > 0 && inputCutASceneShort()) && table.act({ ...guess, value }), children: inside }) : /* @__PURE__ */ a4("div", { class: look2, children: inside }) }, value);
  }) });
}
var SHORT, ChoiceText, init_choices3 = __esm({
  "client/src/games/enigma/riddle/card/choices.tsx"() {
    "use strict";
    init_choices2();
    init_words();
    init_moments2();
    init_words2();
    init_jsxRuntime();
    SHORT = 14;
    ChoiceText = ({ text, index, struck }) => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("b", { class: "choice-letter", children: letterOf(index) }),
      " ",
      /* @__PURE__ */ a4("span", { dir: "auto", "aria-hidden": struck, children: text }),
      struck && /* @__PURE__ */ a4("span", { class: "unseen", children: t2("enigma.riddle.struck", { choice: text }) })
    ] });
  }
});

// client/src/games/enigma/riddle/card/card.tsx
function RiddleCard({ table, riddle: sent, cover }) {
  let riddle = inOwnLanguage(sent), { turn } = table.play, { reader } = riddle, solution = cover == null ? void 0 : cover.solution, guess = !table.onTv && !solution ? table.offers("guess")[0] ?? riddle.aside : null, heading = !table.onTv && /* @__PURE__ */ a4("h2", { class: "riddle-asker", children: [
    /* @__PURE__ */ a4(Creature, { name: table.creature(turn) }),
    /* @__PURE__ */ a4("span", { class: "one-line", children: t2("enigma.riddle.wants", table.who(turn)) })
  ] });
  return /* @__PURE__ */ a4(
    CardFront,
    {
      heading,
      riddle,
      choices: riddle.choices.length > 0 && /* @__PURE__ */ a4(Choices2, { table, riddle, guess }),
      guessed: guessInWords(table, riddle),
      picking: !!guess,
      solution,
      caption: reader === null ? "" : t2("enigma.riddle.reads", table.who(reader)),
      children: (cover == null ? void 0 : cover.flip) && reader !== null && /* @__PURE__ */ a4(Button, { class: "uncover", icon: solution ? "lock" : "eye", onPress: cover.flip, children: solution ? t2("enigma.riddle.cover") : t2("enigma.riddle.uncover", table.who(reader)) })
    }
  );
}
function CardFront({
  heading,
  riddle,
  choices,
  picking,
  guessed,
  solution,
  caption,
  children
}) {
  let { question, lang, struck } = riddle, clue = struck.length > 0 ? "" : clueInWords(riddle), text = useFittedText([question, clue, guessed, struck, !solution].join());
  return /* @__PURE__ */ a4("div", { class: "riddle-card card-face", children: [
    /* @__PURE__ */ a4(Meander, {}),
    heading,
    /* @__PURE__ */ a4("div", { ref: text, class: "riddle-text", tabIndex: 0, "data-next": choices && picking || void 0, children: [
      /* @__PURE__ */ a4("p", { class: "riddle-question", dir: "auto", lang: lang ?? void 0, children: question }),
      choices,
      clue && /* @__PURE__ */ a4("p", { class: "riddle-slip", children: /* @__PURE__ */ a4(Quoting, { sentence: clue, quote: riddle.clue, lang }) }),
      guessed && /* @__PURE__ */ a4("p", { class: "riddle-slip", children: guessed }),
      solution && /* @__PURE__ */ a4(Answer, { solution, lang }),
      /* @__PURE__ */ a4("div", { class: "riddle-sphinx", children: [
        caption && /* @__PURE__ */ a4("span", { children: caption }),
        /* @__PURE__ */ a4(Figure, { name: "sphinx" })
      ] })
    ] }),
    children,
    /* @__PURE__ */ a4(Meander, {})
  ] });
}
function Answer({
  solution: { answer, also, own },
  lang
}) {
  return /* @__PURE__ */ a4("p", { class: "riddle-slip answer", children: [
    /* @__PURE__ */ a4("b", { children: /* @__PURE__ */ a4(Quoting, { sentence: t2("enigma.riddle.answer", { answer }), quote: answer, lang }) }),
    also.length > 0 && /* @__PURE__ */ a4("small", { children: t2("enigma.riddle.also", { others: { or: also } }) }),
    own && /* @__PURE__ */ a4("small", { children: /* @__PURE__ */ a4(
      Quoting,
      {
        sentence: t2("enigma.riddle.answer-in", {
          language: languageName(own.lang ?? ""),
          answer: own.answer ?? ""
        }),
        quote: own.answer,
        lang: own.lang
      }
    ) })
  ] });
}
var init_card2 = __esm({
  "client/src/games/enigma/riddle/card/card.tsx"() {
    "use strict";
    init_card();
    init_art2();
    init_creature();
    init_languages();
    init_words();
    init_button2();
    init_words2();
    init_choices3();
    init_fit();
    init_language2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/riddle/guessers.tsx
function guessersOf({ lineup, play: play2 }, { reader, kept_for, guessers }) {
  let waits = (place) => isPerson(lineup[place]) && ![play2.turn, reader, kept_for].includes(place);
  return [...lineup.keys()].filter((place) => guessers.includes(place) || waits(place));
}
function Guessers({ table, riddle }) {
  let said = (name, guessed) => t2("enigma.side.state", { name, guessed });
  return /* @__PURE__ */ a4(
    Ticks,
    {
      players: table,
      places: guessersOf(table, riddle),
      done: riddle.guessers,
      label: t2("enigma.side.everyone"),
      said
    }
  );
}
function Ticks({ players, places, done, label, said }) {
  return places.length === 0 ? null : /* @__PURE__ */ a4("ul", { class: "guessers bare-list roomy", "aria-label": label, style: { "--count": places.length }, children: places.map((place) => {
    let guessed = done.includes(place);
    return /* @__PURE__ */ a4("li", { class: guessed ? "guessed" : "", children: [
      /* @__PURE__ */ a4(Creature, { name: players.creature(place) }),
      guessed && /* @__PURE__ */ a4(Icon, { name: "check" }),
      /* @__PURE__ */ a4("span", { class: "unseen", children: said(players.name(place), guessed) })
    ] }, place);
  }) });
}
var init_guessers = __esm({
  "client/src/games/enigma/riddle/guessers.tsx"() {
    "use strict";
    init_guesses();
    init_art2();
    init_creature();
    init_words();
    init_players();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/party/card/card.tsx
function Card({ table, riddle }) {
  let { guess, own_card, choices } = riddle, guessed = guess && !choices.includes(guess) ? t2("enigma.riddle.guessed", { aloud: !1, you: !0, name: "", guess }) : "", action = table.onTv ? null : table.offers("guess")[0];
  return /* @__PURE__ */ a4(
    CardFront,
    {
      heading: !table.onTv && /* @__PURE__ */ a4("h2", { class: "riddle-asker", children: roundInWords(table.play) }),
      riddle: inOwnLanguage(riddle),
      choices: choices.length > 0 && /* @__PURE__ */ a4(Choices2, { table, riddle, guess: action }),
      picking: !!action,
      guessed,
      caption: own_card ? t2("enigma.party.own-card") : ""
    }
  );
}
var WhoWasRight, WhoIsDone, init_card3 = __esm({
  "client/src/games/enigma/party/card/card.tsx"() {
    "use strict";
    init_words();
    init_card2();
    init_choices3();
    init_language2();
    init_guessers();
    init_table3();
    init_words3();
    init_jsxRuntime();
    WhoWasRight = ({ table }) => {
      var _a3;
      return /* @__PURE__ */ a4("div", { "aria-hidden": "true", children: /* @__PURE__ */ a4(
        Ticks,
        {
          players: table,
          places: [...table.play.pieces.keys()],
          done: ((_a3 = table.play.reveal) == null ? void 0 : _a3.quickest) ?? [],
          label: "",
          said: () => ""
        }
      ) });
    }, WhoIsDone = ({ table }) => /* @__PURE__ */ a4(
      Ticks,
      {
        players: table,
        ...partsOf(table),
        label: t2("enigma.party.ticks"),
        said: (name, done) => t2("enigma.party.tick", { name, done })
      }
    );
  }
});

// client/src/games/enigma/party/card/reveal.css
var init_reveal = __esm({
  "client/src/games/enigma/party/card/reveal.css"() {
  }
});

// client/src/games/enigma/party/card/tally.css
var init_tally = __esm({
  "client/src/games/enigma/party/card/tally.css"() {
  }
});

// client/src/games/enigma/party/card/groups.ts
function groupsOf({ guesses }, players, known = []) {
  let groups = [], unknown = guesses.map((guess) => ({
    ...guess,
    seats: guess.seats.filter((seat) => !known.some(({ seats: seats2 }) => seats2.includes(seat)))
  })).filter(({ seats: seats2 }) => seats2.length > 0).map((guess) => ({ ...guess, id: guess.seats[0] }));
  for (let guess of [...known, ...unknown].sort((one, other) => one.id - other.id)) {
    let kind = kindOf(guess), like = groups.find(
      (each) => kind !== "typed" && each.kind === kind && each.right === guess.right && each.overruled === guess.overruled
    );
    like ? like.seats = [...like.seats, ...guess.seats] : groups.push({ ...guess, kind, close: guess.close && kind === "typed" });
  }
  let rank = known.length > 0 ? hostsOrder : order;
  groups.sort((one, other) => rank(one) - rank(other) || other.seats.length - one.seats.length);
  let seats = [...Array(players).keys()].filter(
    (seat) => !guesses.some((guess) => guess.seats.includes(seat))
  ), passed = { id: -1, text: null, right: !1, close: !1, overruled: !1, own_card: !1 };
  return seats.length > 0 ? [...groups, { ...passed, seats, kind: "passed" }] : groups;
}
function tallyOf({ choices, right_choices }, groups) {
  let hides = groups.some(({ kind }) => kind === "hidden"), isChoice = ({ text, own_card }) => !own_card && choices.includes(text);
  return [...choices.flatMap((text, choice) => {
    let picked = groups.find((group) => isChoice(group) && group.text === text);
    if (picked) return [{ ...picked, choice }];
    let right = right_choices.includes(choice), nobody = { id: -2 - choice, seats: [], close: !1, overruled: !1, own_card: !1 };
    return hides && !right ? [] : [{ ...nobody, kind: "typed", text, right, choice }];
  }), ...groups.filter((group) => !isChoice(group))];
}
var kindOf, order, hostsOrder, init_groups = __esm({
  "client/src/games/enigma/party/card/groups.ts"() {
    "use strict";
    kindOf = ({ text, own_card }) => text ? "typed" : text === "" ? "bots" : own_card ? "own" : "hidden", order = ({ right, overruled, close, kind }) => (right !== overruled ? 0 : 3) + (kind !== "typed" ? 2 : +(close === (right !== overruled))), hostsOrder = (group) => group.close && group.right === group.overruled ? -1 : order(group);
  }
});

// client/src/games/enigma/party/card/reveal.tsx
function Reveal({ table }) {
  let { reveal, pieces } = table.play, riddle = table.play.riddle && inOwnLanguage(table.play.riddle), known = hostsGuesses(table), guesses = reveal ? groupsOf(reveal, pieces.length, known) : [], tallied = !!riddle && riddle.choices.length > 0 && !riddle.own_card, groups = tallied ? tallyOf(riddle, guesses) : guesses, list = useFittedText(JSON.stringify(groups));
  return /* @__PURE__ */ a4("div", { class: "reveal", children: [
    /* @__PURE__ */ a4(
      "div",
      {
        class: "verdict-card",
        role: "img",
        "aria-label": t2("enigma.riddle.answer", { answer: (riddle == null ? void 0 : riddle.answer) ?? "" }),
        children: [
          /* @__PURE__ */ a4(Face, { side: "front", text: (riddle == null ? void 0 : riddle.question) ?? "", lang: riddle == null ? void 0 : riddle.lang }),
          /* @__PURE__ */ a4(Face, { side: "back", text: (riddle == null ? void 0 : riddle.answer) ?? "", lang: riddle == null ? void 0 : riddle.lang })
        ]
      }
    ),
    /* @__PURE__ */ a4("div", { ref: list, class: "reveal-guesses", tabIndex: 0, children: /* @__PURE__ */ a4(
      "ul",
      {
        class: `bare-list ${tallied ? "tally" : groups.length > MOST_NAMED ? "crowded" : ""}`,
        "aria-label": t2("enigma.party.guesses"),
        children: groups.map((group, index) => /* @__PURE__ */ a4(
          "li",
          {
            style: { "--index": index / groups.length, "--share": group.seats.length / pieces.length },
            children: /* @__PURE__ */ a4(Guess, { table, group, rules: known.some(({ id }) => id === group.id) })
          },
          group.id
        ))
      }
    ) })
  ] });
}
function Guess({ table, group, rules: rules5 }) {
  let { id, kind, text, seats, right, close, overruled, own_card, choice } = group, [run2] = useOnceAtATime(), words = kind === "typed" ? text : t2(`enigma.party.group.${kind}`), tag = overruled ? "overruled" : close ? "close" : own_card && kind === "typed" && "own", yours = seats.filter(table.isYou), shown2 = [.../* @__PURE__ */ new Set([...yours, ...seats])].slice(0, FACES[table.onTv ? "tv" : "phone"]), look2 = `guess ${right ? "right" : ""} ${close || overruled ? "close" : ""}`, inside = /* @__PURE__ */ a4($, { children: [
    choice !== void 0 && /* @__PURE__ */ a4("b", { class: "choice-letter", children: letterOf(choice) }),
    " ",
    kind !== "passed" && /* @__PURE__ */ a4(Icon, { name: right ? "check" : "cross" }),
    /* @__PURE__ */ a4("span", { class: "guess-words", children: [
      /* @__PURE__ */ a4("b", { class: `one-line ${kind}`, dir: "auto", children: words }),
      " ",
      tag ? /* @__PURE__ */ a4("small", { children: t2(`enigma.party.group.${tag}`) }) : seats.length === 1 && /* @__PURE__ */ a4("small", { class: "guess-name one-line", dir: "auto", "aria-hidden": "true", children: table.name(seats[0]) })
    ] }),
    /* @__PURE__ */ a4("span", { class: "guess-faces", "aria-hidden": "true", children: [
      shown2.map((seat) => /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }, seat)),
      seats.length > shown2.length && /* @__PURE__ */ a4("small", { children: [
        "+",
        number(seats.length - shown2.length)
      ] })
    ] }),
    choice !== void 0 && /* @__PURE__ */ a4("b", { class: "tally-count", "aria-hidden": "true", children: number(seats.length) }),
    /* @__PURE__ */ a4("span", { class: "unseen", children: seats.length === 0 ? t2("enigma.party.not-picked") : t2("enigma.party.given-by", {
      verdict: kind === "passed" ? "none" : right,
      names: seats.map(table.name)
    }) })
  ] });
  if (!rules5) return /* @__PURE__ */ a4("div", { class: look2, children: inside });
  let overrule = () => run2(() => table.direct(right ? "reject" : "allow", id));
  return /* @__PURE__ */ a4("button", { type: "button", class: look2, title: t2("enigma.party.overrule", { right }), onClick: overrule, children: inside });
}
var FACES, MOST_NAMED, hostsGuesses, init_reveal2 = __esm({
  "client/src/games/enigma/party/card/reveal.tsx"() {
    "use strict";
    init_reveal();
    init_tally();
    init_art2();
    init_creature();
    init_formats();
    init_words();
    init_button2();
    init_card_moments2();
    init_fit();
    init_language2();
    init_words2();
    init_groups();
    init_jsxRuntime();
    FACES = { tv: 7, phone: 4 }, MOST_NAMED = 10, hostsGuesses = ({ view, onTv }) => {
      var _a3;
      return !onTv && ((_a3 = view.host_view) == null ? void 0 : _a3.guesses) || [];
    };
  }
});

// client/src/games/enigma/party/race/leaders.css
var init_leaders = __esm({
  "client/src/games/enigma/party/race/leaders.css"() {
  }
});

// client/src/games/enigma/party/race/leaders.tsx
function Leaders({ table, most = Number.POSITIVE_INFINITY }) {
  let view = table.play, order2 = ranking(view), shown2 = order2.length > most ? order2.slice(0, most - 1) : order2, rest = order2.slice(shown2.length);
  return /* @__PURE__ */ a4("ol", { class: "race leaders bare-list", "aria-label": t2("enigma.race.title"), children: [
    shown2.map((seat) => {
      let piece = view.pieces[seat];
      return /* @__PURE__ */ a4(
        "li",
        {
          class: "painted",
          style: paintOf(view.boards[piece.board], piece.board),
          "aria-current": seat === view.seat,
          children: [
            /* @__PURE__ */ a4("span", { class: "race-left", children: arePlaced(view) && number(view.places[seat]) }),
            /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: table.name(seat) }),
            /* @__PURE__ */ a4("span", { class: "lane", children: /* @__PURE__ */ a4(Runner, { table, place: seat }) }),
            /* @__PURE__ */ a4("span", { class: "leader-end", "aria-hidden": "true", children: piece.square === "out" ? /* @__PURE__ */ a4(Figure, { name: "wreath" }) : view.stage === "move" && view.rolls[seat] ? /* @__PURE__ */ a4(Die, { sides: 6, face: view.rolls[seat] }) : /* @__PURE__ */ a4(Figure, { name: "door" }) }),
            /* @__PURE__ */ a4("span", { class: "unseen", children: standing(table, seat) })
          ]
        },
        seat
      );
    }),
    rest.length > 0 && /* @__PURE__ */ a4("li", { class: "the-rest", children: [
      /* @__PURE__ */ a4("span", { class: "one-line", children: t2("enigma.party.more", { count: rest.length }) }),
      /* @__PURE__ */ a4(Pack, { table, seats: rest })
    ] })
  ] });
}
function Pack({ table, seats, own }) {
  let byRow = new Map([...seats].reverse().map((seat) => [rowsToGo(table.play.pieces[seat]), seat]));
  return /* @__PURE__ */ a4("span", { class: "lane pack", "aria-hidden": "true", children: [
    [...byRow.values()].map((seat) => seat !== own && /* @__PURE__ */ a4(Runner, { table, place: seat }, seat)),
    typeof own == "number" && /* @__PURE__ */ a4("span", { class: "own-runner", children: /* @__PURE__ */ a4(Runner, { table, place: own }) })
  ] });
}
function PlaceButton({ table }) {
  let view = table.play, { seat, places } = view, placed = seat !== null && arePlaced(view);
  return /* @__PURE__ */ a4(
    "button",
    {
      type: "button",
      class: "race-button place-button",
      title: t2("enigma.race.title"),
      onClick: () => openDialog(t2("enigma.race.title"), WholeRace),
      children: [
        /* @__PURE__ */ a4("span", { class: "unseen", children: [
          t2("enigma.race.title"),
          " "
        ] }),
        placed ? /* @__PURE__ */ a4($, { children: [
          /* @__PURE__ */ a4("b", { class: "place-short", children: t2("result.place", { place: places[seat] }) }),
          /* @__PURE__ */ a4("b", { class: "place-long", children: placeInWords(view, seat) })
        ] }) : /* @__PURE__ */ a4(Icon, { name: "flag" }),
        /* @__PURE__ */ a4("span", { class: "race-line", "aria-hidden": "true", children: [
          /* @__PURE__ */ a4(Pack, { table, seats: ranking(view), own: seat }),
          /* @__PURE__ */ a4(Figure, { name: "door" })
        ] })
      ]
    }
  );
}
function WholeRace() {
  let table = useTable();
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "note", children: t2("enigma.party.placing") }),
    /* @__PURE__ */ a4(CallTime, { table }),
    /* @__PURE__ */ a4(Leaders, { table })
  ] });
}
var init_leaders2 = __esm({
  "client/src/games/enigma/party/race/leaders.tsx"() {
    "use strict";
    init_leaders();
    init_art2();
    init_die2();
    init_formats();
    init_words();
    init_table();
    init_dialog2();
    init_paint();
    init_squares();
    init_race2();
    init_table2();
    init_options4();
    init_table3();
    init_words3();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/play/offer.tsx
function Offer({ table, action, ...button }) {
  let offered = typeof action == "string" ? table.offers(action)[0] : action;
  return offered ? /* @__PURE__ */ a4(Button, { next: button.look === "primary", ...button, onPress: () => table.act(offered) }) : null;
}
var init_offer = __esm({
  "client/src/games/enigma/play/offer.tsx"() {
    "use strict";
    init_button2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/play/headline.tsx
function Headline({ table, line, children }) {
  var _a3, _b;
  let { turn, stage, roll, story } = table.play, thrown = stage === "move" || ((_a3 = table.sent(turn)) == null ? void 0 : _a3.verb) === "roll";
  return /* @__PURE__ */ a4("div", { class: "headline", children: [
    thrown ? /* @__PURE__ */ a4("span", { class: "thrown", "data-moment": "roll", children: /* @__PURE__ */ a4(Die, { sides: 6, face: stage === "move" ? roll : 0, throwKey: (_b = story.slice(-1)[0]) == null ? void 0 : _b.number }) }) : /* @__PURE__ */ a4(Creature, { name: table.creature(turn) }, turn),
    /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4("h2", { children: titleOf2(table) }),
      /* @__PURE__ */ a4("p", { children: line })
    ] }),
    children
  ] });
}
function titleOf2({ play: { turn, stage, roll }, who }) {
  return stage === "move" ? t2("enigma.play.rolled", { ...who(turn), roll }) : stage === "riddle" ? t2("enigma.riddle.wants", who(turn)) : t2(stage === "swap" ? "enigma.play.solved" : "play.turn", who(turn));
}
function blockInWords({ play: play2, name }) {
  let partner = play2.blocked ? partnerOf(play2, play2.turn) : void 0;
  return partner === void 0 ? "" : t2("enigma.play.blocked", { partner: name(partner), square: play2.pieces[partner].square });
}
var init_headline = __esm({
  "client/src/games/enigma/play/headline.tsx"() {
    "use strict";
    init_creature();
    init_die2();
    init_words();
    init_table2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/play/turn.tsx
function TurnDock({ table, peeked, hint }) {
  let view = table.play;
  if (view.actions.length === 0) return /* @__PURE__ */ a4(Waiting, { table });
  let line = hint.shown ? bestInWords(view, hint.shown) : advice(table, peeked);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Headline, { table, line, children: view.hints && view.actions.length > 1 && /* @__PURE__ */ a4(HintButton, { table, hint }) }),
    /* @__PURE__ */ a4("div", { class: "choices", children: view.stage === "swap" ? /* @__PURE__ */ a4(Swaps, { table, peeked }) : /* @__PURE__ */ a4(RollsAndMoves, { table }) })
  ] });
}
function advice(table, peeked) {
  let view = table.play, own = view.pieces[view.turn];
  if (view.stage === "move")
    return blockInWords(table) || t2(table.offers("stay")[0] ? "enigma.play.nowhere" : "enigma.play.land");
  if (view.stage === "swap" && peeked === null) return t2("enigma.play.pick", { clued: view.clued });
  if (view.stage === "swap") return pickInWords(view, own, peeked);
  let board = boardName(view.boards, own.board), { out } = prospectOf(view, own, own.board), robbery = robberyInWords(table, view.turn);
  return robbery || out ? robbery || t2("enigma.play.leads-out") : view.stage === "roll" ? t2("enigma.play.now-roll", { board }) : isStuck(view, own) ? t2("enigma.play.stuck") : t2(own.goal === "A7" ? "enigma.play.choose-down" : "enigma.play.choose");
}
function pickInWords(view, piece, index) {
  let board = boardName(view.boards, index), { out, rows } = prospectOf(view, piece, index);
  return out ? t2("enigma.play.picked-out", { board }) : t2("enigma.play.picked", { board, rows });
}
function RollsAndMoves({ table }) {
  let view = table.play, askFirst = view.stage === "choose" && isStuck(view, view.pieces[view.turn]);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Offer, { table, action: "roll", look: askFirst ? "plain" : "primary", children: t2("enigma.play.roll") }),
    /* @__PURE__ */ a4(Offer, { table, action: "ask", look: askFirst ? "primary" : "plain", children: t2("enigma.play.ask") }),
    /* @__PURE__ */ a4(Offer, { table, action: "stay", look: "primary", children: t2("enigma.play.stay") }),
    /* @__PURE__ */ a4(Moves, { table })
  ] });
}
function Moves({ table }) {
  let left = ({ seat, value }) => value === "out" ? -1 : rowsBetween(value, table.play.pieces[seat].goal), moves = table.offers("move").sort((one, other) => left(one) - left(other));
  return /* @__PURE__ */ a4($, { children: moves.map((move, index) => /* @__PURE__ */ a4(Offer, { table, action: move, look: index === 0 ? "primary" : "plain", children: t2("enigma.play.go", { square: move.value }) }, move.value)) });
}
function Swaps({ table, peeked }) {
  let { boards, pieces, actions } = table.play, swap2 = table.offers("swap").find(({ value }) => value === peeked);
  return y2(() => {
    swap2 && focusNext();
  }, [peeked]), /* @__PURE__ */ a4($, { children: [
    swap2 ? /* @__PURE__ */ a4(Offer, { table, action: swap2, look: "primary", icon: "swap", children: /* @__PURE__ */ a4("span", { class: "one-line", children: t2("enigma.play.take", { board: boardName(boards, peeked) }) }) }) : /* @__PURE__ */ a4(Button, { look: "primary", icon: "up", disabled: !0, children: t2("enigma.play.pick-first") }),
    /* @__PURE__ */ a4(Offer, { table, action: "keep", children: /* @__PURE__ */ a4("span", { class: "one-line", children: t2("enigma.play.keep", { board: boardName(boards, pieces[actions[0].seat].board) }) }) })
  ] });
}
function Waiting({ table }) {
  let view = table.play, doing = blockInWords(table) || t2(`enigma.play.waiting.${view.stage}`), robbery = view.seat === null ? "" : robberyInWords(table, view.seat), card = lastRiddle(view), answer = card && t2("enigma.told.answer", { answer: detailsOf("verdict", card).answer ?? "" }), toldAbove = card === view.story.slice(-1)[0], line = robbery || !toldAbove && answer || (view.seat === null ? t2("enigma.play.watching") : "");
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Headline, { table, line: isNext(table) ? t2("enigma.play.next") : doing }),
    line && /* @__PURE__ */ a4("p", { class: `aside-line ${robbery ? "warning" : "note"}`, children: line })
  ] });
}
function robberyInWords(table, place) {
  let line = robberyOf(table.play, place);
  if (!line) return "";
  let { took, gave, from } = detailsOf("swap", line), partner = !from.includes(place), [lost, got] = (partner ? [gave, took] : [took, gave]).map(
    (index) => boardName(table.play.boards, index)
  );
  return t2("enigma.play.robbed", { ...table.who(place), thief: table.name(line.seat), partner, lost, got });
}
var init_turn = __esm({
  "client/src/games/enigma/play/turn.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_button2();
    init_focus();
    init_paint();
    init_squares();
    init_table2();
    init_headline();
    init_hint();
    init_offer();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/riddle/dock.css
var init_dock = __esm({
  "client/src/games/enigma/riddle/dock.css"() {
  }
});

// client/src/games/enigma/riddle/dock.tsx
function RiddleDock({ onTyping, ...props }) {
  let { table, riddle, cover } = props, reading2 = riddle.reader !== null && table.lineup[riddle.reader].yours, asking = table.lineup[table.play.turn].yours, uncovered = !!cover.flip && !!cover.solution, status = waitInWords(table, riddle) || advice2(props, reading2 && (!asking || uncovered));
  return /* @__PURE__ */ a4("div", { class: "riddle-dock", onInput: onTyping, children: [
    status && /* @__PURE__ */ a4("p", { class: "riddle-status roomy", children: status }),
    asking && /* @__PURE__ */ a4("div", { class: "riddle-dock", hidden: uncovered, children: /* @__PURE__ */ a4(Asker, { ...props }) }),
    reading2 && /* @__PURE__ */ a4(Reader, { ...props }),
    riddle.aside && riddle.choices.length === 0 && /* @__PURE__ */ a4(
      Typed,
      {
        table,
        action: riddle.aside,
        label: t2("enigma.side.field"),
        verb: t2("enigma.side.lock")
      }
    ),
    !asking && !riddle.clue_owed && riddle.guessers.length > 0 && /* @__PURE__ */ a4(Guessers, { table, riddle })
  ] }, riddle.question);
}
function advice2({ table, riddle }, reading2) {
  if (reading2) return t2("enigma.riddle.read-out", table.who(table.play.turn));
  if (table.offers("clue")[0]) return table.view.guided ? "" : t2("enigma.riddle.cost");
  let tapped = riddle.choices.length > 0;
  return table.offers("guess")[0] ? tapped ? t2("enigma.riddle.tap") : "" : riddle.guessed_aside ? t2("enigma.side.locked") : riddle.aside ? t2(tapped ? "enigma.side.tap" : "enigma.side.how") : t2("enigma.play.waiting.riddle");
}
function Asker({ table, riddle }) {
  let [guess] = table.offers("guess");
  return riddle.waits_for === "claim" ? /* @__PURE__ */ a4("div", { class: "choices", children: [
    /* @__PURE__ */ a4(Offer, { table, action: "give-up", look: "primary", children: t2("enigma.riddle.accept") }),
    /* @__PURE__ */ a4(Offer, { table, action: "claim", children: t2("enigma.riddle.claim") })
  ] }) : table.offers("give-up")[0] ? /* @__PURE__ */ a4($, { children: [
    guess && riddle.choices.length === 0 && /* @__PURE__ */ a4(
      Typed,
      {
        table,
        action: guess,
        label: t2("enigma.riddle.field"),
        verb: t2("enigma.riddle.guess")
      }
    ),
    /* @__PURE__ */ a4("div", { class: "choices", children: [
      /* @__PURE__ */ a4(Offer, { table, action: "clue", look: "quiet", icon: "hint", children: t2("enigma.riddle.ask-clue") }),
      /* @__PURE__ */ a4(Offer, { table, action: "say", look: "quiet", children: t2("enigma.riddle.say") }),
      /* @__PURE__ */ a4(Offer, { table, action: "give-up", look: "quiet", next: !guess, children: t2("enigma.riddle.give-up") })
    ] })
  ] }) : null;
}
function Reader({ table, riddle, cover: { solution } }) {
  let [give] = table.offers("give-clue");
  if (riddle.waits_for === "verdict")
    return /* @__PURE__ */ a4("div", { class: "choices", children: [
      /* @__PURE__ */ a4(Offer, { table, action: "right", icon: "check", next: !0, children: t2("enigma.riddle.right") }),
      /* @__PURE__ */ a4(Offer, { table, action: "wrong", icon: "cross", children: t2("enigma.riddle.wrong") })
    ] });
  if (!solution || riddle.waits_for === "claim") return null;
  if (!give)
    return /* @__PURE__ */ a4(Offer, { table, action: riddle.heard, icon: "check", children: t2("enigma.riddle.heard") });
  let label = (clue) => solution.clue_message ? riddle.choices.length > 0 ? t2("enigma.riddle.strike") : worded(solution.clue_message, clue) : /* @__PURE__ */ a4("span", { lang: riddle.lang ?? void 0, children: clue });
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "offered-clues roomy", children: solution.clues.map((value, index) => /* @__PURE__ */ a4(Offer, { table, action: { ...give, value }, next: index === 0, children: label(value) }, value)) }),
    /* @__PURE__ */ a4(
      Typed,
      {
        table,
        action: give,
        label: t2("enigma.riddle.clue-field"),
        verb: t2("enigma.riddle.give")
      }
    ),
    /* @__PURE__ */ a4(Offer, { table, action: "say-clue", look: "quiet", class: "roomy", children: t2("enigma.riddle.said-clue") })
  ] });
}
var LONGEST_TEXT2, Typed, init_dock2 = __esm({
  "client/src/games/enigma/riddle/dock.tsx"() {
    "use strict";
    init_dock();
    init_words();
    init_fields2();
    init_offer();
    init_guessers();
    init_keyboard();
    init_words2();
    init_jsxRuntime();
    LONGEST_TEXT2 = 200;
    Typed = ({ table, action, ...words }) => /* @__PURE__ */ a4(
      Entry,
      {
        ...words,
        unlabelled: !0,
        next: fieldsTakeFocus(),
        input: { maxLength: LONGEST_TEXT2, autocapitalize: "off" },
        onSubmit: (value) => table.act({ ...action, value })
      }
    );
  }
});

// client/src/games/enigma/party/heading.tsx
function headingOf(table, step) {
  var _a3;
  let view = table.play;
  if (step === "riddle") return [roundInWords(view), t2("enigma.party.all.riddle")];
  if (step !== "reveal") return [t2(`enigma.party.all.${step}.title`), t2(`enigma.party.all.${step}`)];
  let right = ((_a3 = view.reveal) == null ? void 0 : _a3.quickest) ?? [], [first] = right;
  return [
    t2("enigma.party.all.reveal.title", { right: right.length, of: view.pieces.length }),
    t2("enigma.party.all.reveal", { right: right.length, name: first === void 0 ? "" : table.name(first) })
  ];
}
var Heading, init_heading = __esm({
  "client/src/games/enigma/party/heading.tsx"() {
    "use strict";
    init_words();
    init_words3();
    init_jsxRuntime();
    Heading = ({
      title,
      line,
      children
    }) => /* @__PURE__ */ a4("div", { class: "headline", children: [
      children,
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("h2", { children: title }),
        /* @__PURE__ */ a4("p", { children: line })
      ] })
    ] });
  }
});

// client/src/games/enigma/party/phone/dock.tsx
function Dock({ table, step, peeked }) {
  let { seat, actions, pieces, rounds } = table.play;
  if (seat !== null && actions.length > 0)
    return /* @__PURE__ */ a4(Choices3, { table, step, peeked, seat });
  let [title, line] = seat === null ? headingOf(table, step) : waiting(table, step, seat), rules5 = hostsGuesses(table).length > 0;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Heading, { title, line: rules5 ? t2("enigma.party.host.overrule") : line, children: seat !== null && /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }) }),
    step !== "hop" && /* @__PURE__ */ a4(WhoIsDone, { table }),
    rules5 && /* @__PURE__ */ a4(HideWrong, { table }),
    step !== "reveal" && rounds === null && (seat === null || pieces[seat].square === "out") && /* @__PURE__ */ a4(CallTime, { table })
  ] });
}
function Choices3({ table, step, peeked, seat }) {
  let view = table.play, own = view.pieces[seat], buttons = (children) => /* @__PURE__ */ a4("div", { class: "choices", children });
  if (view.stage === "riddle")
    return /* @__PURE__ */ a4(
      Answer2,
      {
        table,
        guess: table.offers("guess")[0],
        hopped: step === "hop" ? hopInWords(view, seat) : ""
      }
    );
  if (step === "swap") {
    let line = peeked === null ? t2("enigma.party.you.swap") : pickInWords(view, own, peeked);
    return /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(Heading, { title: t2("enigma.party.you.swap.title"), line, children: /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }) }),
      buttons(/* @__PURE__ */ a4(Swaps, { table, peeked }))
    ] });
  }
  let track2 = prospectOf(view, own, own.board).out ? "out" : isStuck(view, own) ? "stuck" : "open";
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Heading,
      {
        title: t2("enigma.play.rolled", { ...table.who(seat), roll: view.roll }),
        line: robbedInWords(table, seat) || t2("enigma.party.you.move", { track: track2 }),
        children: /* @__PURE__ */ a4("span", { class: "thrown", "data-moment": "roll", children: /* @__PURE__ */ a4(Die, { sides: 6, face: view.roll }) })
      }
    ),
    buttons(
      /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4(Moves, { table }),
        /* @__PURE__ */ a4(
          Offer,
          {
            table,
            action: "stay",
            look: table.offers("move")[0] ? "quiet" : "primary",
            class: "stay",
            children: t2("enigma.play.stay")
          }
        )
      ] })
    )
  ] });
}
function waiting(table, step, seat) {
  var _a3, _b;
  let view = table.play, { choice, acted, boards, pieces, reveal } = view, [title, line] = headingOf(table, step), out = pieces[seat].square === "out";
  if (step === "hop") return [title, hopInWords(view, seat)];
  if (step === "reveal") {
    let right = !!((_a3 = guessOf(view, seat)) != null && _a3.right), next = out ? "out" : right ? reveal != null && reveal.clued.includes(seat) ? "clued" : "right" : "wrong";
    return [verdictInWords(view, seat), t2("enigma.party.you.reveal", { next })];
  }
  if (step === "riddle" && acted[seat])
    return [
      t2(((_b = view.riddle) == null ? void 0 : _b.guess) === null ? "enigma.party.passed" : "enigma.party.locked"),
      t2("enigma.party.you.answered")
    ];
  if (choice) {
    let value = step === "swap" ? boardName(boards, choice.value ?? pieces[seat].board) : String(choice.value);
    return [
      t2("enigma.party.locked"),
      t2("enigma.party.you.chose", { verb: choice.value === "out" ? "out" : choice.verb, value })
    ];
  }
  return out ? [t2("enigma.race.out"), t2("enigma.party.you.reveal", { next: "out" })] : step === "ready" ? [title, t2("enigma.party.you.ready")] : [
    title,
    step === "swap" ? t2("enigma.party.you.may-be-robbed") : step === "move" ? t2("enigma.party.you.rest") : line
  ];
}
var Answer2, init_dock3 = __esm({
  "client/src/games/enigma/party/phone/dock.tsx"() {
    "use strict";
    init_creature();
    init_die2();
    init_words();
    init_paint();
    init_squares();
    init_offer();
    init_turn();
    init_dock2();
    init_table2();
    init_card3();
    init_reveal2();
    init_heading();
    init_options4();
    init_table3();
    init_words3();
    init_jsxRuntime();
    Answer2 = ({ table, guess, hopped }) => {
      var _a3, _b;
      return /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4("p", { class: "riddle-status roomy", children: hopped || t2("enigma.party.you.riddle", {
          state: table.play.pieces[guess.seat].square === "out" ? "out" : ((_a3 = table.play.riddle) == null ? void 0 : _a3.clue) === null ? "fresh" : "clued"
        }) }),
        !((_b = table.play.riddle) != null && _b.choices.length) && /* @__PURE__ */ a4(Typed, { table, action: guess, label: t2("enigma.riddle.field"), verb: t2("enigma.riddle.guess") }),
        /* @__PURE__ */ a4("div", { class: "choices", children: [
          /* @__PURE__ */ a4(Offer, { table, action: "clue", look: "quiet", icon: "hint", children: t2("enigma.party.clue") }),
          /* @__PURE__ */ a4(Offer, { table, action: "give-up", look: "quiet", children: t2("enigma.party.pass") })
        ] })
      ] });
    };
  }
});

// client/src/games/enigma/party/phone/play.tsx
function Play({ table }) {
  let view = table.play, { seat, riddle, choice, boards, round } = view, step = stepOf(view);
  useRoomForKeyboard(table.offers("guess").length > 0);
  let [peeked, peek] = s2(null);
  d2(() => peek(null), [view.stage, round, !choice]);
  let own = seat === null ? null : (choice == null ? void 0 : choice.verb) === "swap" ? choice.value : view.pieces[seat].board, card = step === "reveal" ? /* @__PURE__ */ a4(Reveal, { table }) : step === "riddle" && riddle && /* @__PURE__ */ a4(Card, { table, riddle }), board = /* @__PURE__ */ a4("div", { class: "enigma-main", children: [
    card || (seat === null || own === null ? /* @__PURE__ */ a4(AllBoards, { table }) : /* @__PURE__ */ a4(OwnBoard, { table, seat, index: peeked ?? own })),
    own !== null && peeked !== null && peeked !== own && table.offers("swap").length === 0 && /* @__PURE__ */ a4(Button, { class: "peeking", icon: "undo", onPress: () => peek(null), children: t2("enigma.play.back-to", { board: boardName(boards, own) }) })
  ] }), tiled = !card && seat !== null, strip = /* @__PURE__ */ a4("div", { class: `enigma-strip ${tiled ? "" : "carded"}`, children: [
    tiled ? /* @__PURE__ */ a4(OtherBoards2, { table, place: seat, withOwn: !0, peeked, onPeek: peek }) : /* @__PURE__ */ a4(Leaders, { table, most: LANES }),
    /* @__PURE__ */ a4(PlaceButton, { table })
  ] });
  return /* @__PURE__ */ a4(
    Stage,
    {
      table,
      class: `enigma enigma-party at-${step} ${card && (riddle != null && riddle.choices.length) ? "has-choices" : ""}`,
      board,
      strip,
      questions: questions(table, seat ?? ranking(view)[0], cardInWords(view)),
      children: /* @__PURE__ */ a4(Dock, { table, step, peeked }, `${round} ${view.stage}`)
    }
  );
}
var LANES, init_play2 = __esm({
  "client/src/games/enigma/party/phone/play.tsx"() {
    "use strict";
    init_play();
    init_hooks();
    init_words();
    init_stage2();
    init_button2();
    init_paint();
    init_other_boards2();
    init_questions();
    init_keyboard();
    init_all_boards2();
    init_own_board();
    init_card3();
    init_reveal2();
    init_leaders2();
    init_table3();
    init_words3();
    init_dock3();
    init_jsxRuntime();
    LANES = 7;
  }
});

// client/src/games/enigma/party/tv.css
var init_tv2 = __esm({
  "client/src/games/enigma/party/tv.css"() {
  }
});

// client/src/games/enigma/party/tv.tsx
function Tv({ table }) {
  let { riddle, pieces } = table.play, step = stepOf(table.play), [title, line] = headingOf(table, step), shown2 = step === "reveal" ? /* @__PURE__ */ a4(Reveal, { table }) : step === "riddle" && riddle ? /* @__PURE__ */ a4(Card, { table, riddle }) : /* @__PURE__ */ a4(AllBoards, { table });
  return /* @__PURE__ */ a4(TvStage, { table, class: `enigma-party-tv at-${step}`, boards: /* @__PURE__ */ a4("div", { children: shown2 }), children: [
    /* @__PURE__ */ a4(Heading, { title, line }),
    /* @__PURE__ */ a4("div", { class: "party-ticks", children: step === "reveal" ? /* @__PURE__ */ a4(WhoWasRight, { table }) : step !== "hop" && /* @__PURE__ */ a4(WhoIsDone, { table }) }),
    /* @__PURE__ */ a4("section", { class: "panel", children: /* @__PURE__ */ a4(Leaders, { table, most: lanesFor(pieces.length) }) })
  ] });
}
var lanesFor, init_tv3 = __esm({
  "client/src/games/enigma/party/tv.tsx"() {
    "use strict";
    init_tv2();
    init_tv_stage();
    init_all_boards2();
    init_card3();
    init_reveal2();
    init_heading();
    init_leaders2();
    init_table3();
    init_jsxRuntime();
    lanesFor = (players) => players > 16 ? 6 : 8;
  }
});

// client/src/games/enigma/party/screens.tsx
var enigmaPartyScreens, init_screens = __esm({
  "client/src/games/enigma/party/screens.tsx"() {
    "use strict";
    init_ending2();
    init_race2();
    init_news2();
    init_options4();
    init_play2();
    init_table3();
    init_tv3();
    init_words3();
    init_jsxRuntime();
    enigmaPartyScreens = {
      Play,
      Tv,
      Ending: (props) => {
        var _a3;
        return /* @__PURE__ */ a4(WayOut, { ...props, place: ((_a3 = props.table.play.outcome) == null ? void 0 : _a3.winners[0]) ?? ranking(props.table.play)[0] });
      },
      Options: Options2,
      MoreOptions: MoreOptions2,
      Settings,
      rules,
      told: told4,
      ending: ending2,
      standing,
      award,
      onNews
    };
  }
});

// client/src/games/enigma/moments/news.tsx
function onNews2(table, before, lines3) {
  var _a3, _b;
  let view = table.play;
  for (let line of lines3) play(table, line);
  for (let line of lines3.filter(({ kind }) => kind === "right")) {
    let { by, question, guess } = detailsOf("verdict", line);
    by !== "judge" && question && guess && offerToAdd(table, { question, choices: [] }, guess);
  }
  if (view.outcome) return;
  let newCard = !!view.riddle && (!(before != null && before.play.riddle) || lines3.some(({ kind }) => kind === "ask"));
  newCard ? playDeal(table, t2("enigma.riddle.wants", table.who(view.turn)), view.turn) : ((_a3 = view.riddle) == null ? void 0 : _a3.guessers.length) !== ((_b = before == null ? void 0 : before.play.riddle) == null ? void 0 : _b.guessers.length) && view.riddle && playSound("hop");
  let known = before && !newCard ? riddleInWords(before) : [];
  announceWithCard(
    view.riddle,
    riddleInWords(table).filter((text) => !known.includes(text))
  ), !((before == null ? void 0 : before.play.stage) === view.stage && before.play.turn === view.turn && lines3.length === 0) && (view.stage === "move" && concerns(table, [view.turn]) && playSound("roll"), view.stage === "move" && view.actions.length > 0 && (announce(rollInWords(view)), view.blocked && announce(blockInWords(table))), view.stage === "choose" && isNext(table) && announce(t2("enigma.play.next")));
}
function play(table, line) {
  switch (line.kind) {
    case "move": {
      let { from, to } = detailsOf("move", line), { boards, pieces } = table.play;
      if (to === "out") playDoor(table, line.seat, from);
      else if (concerns(table, [line.seat])) {
        let hops2 = stretch(boards[pieces[line.seat].board], from, to).slice(1);
        for (let index of hops2.keys()) playSound("hop", (index + 1) * HOP_MS / 1e3);
      }
      break;
    }
    case "stay":
      concerns(table, [line.seat]) && playSound("bump");
      break;
    case "right":
    case "wrong": {
      let { answer, asides = [] } = detailsOf("verdict", line);
      answer ? playVerdict(table, line) : table.onTv && playSound(line.kind);
      for (let aside of asides)
        (aside.right || table.isYou(aside.seat)) && announce(guessTold(table, aside));
      break;
    }
    case "swap": {
      let { from, partners } = detailsOf("swap", line), involved = [line.seat, ...partners, ...from], hurried = ["fast", "instant"].includes(table.view.pace);
      concerns(table, involved) && !(hurried && involved.every((place) => table.lineup[place].bot)) && playRobbery(table, line);
    }
  }
}
var concerns, init_news3 = __esm({
  "client/src/games/enigma/moments/news.tsx"() {
    "use strict";
    init_words();
    init_sound();
    init_announce();
    init_piece();
    init_squares();
    init_headline();
    init_hint();
    init_allowed();
    init_language2();
    init_last_riddle();
    init_words2();
    init_table2();
    init_card_moments2();
    init_door2();
    init_robbery2();
    concerns = ({ lineup }, places) => !lineup.some(({ yours }) => yours) || places.some((place) => lineup[place].yours);
  }
});

// client/src/games/enigma/play/play.css
var init_play3 = __esm({
  "client/src/games/enigma/play/play.css"() {
  }
});

// client/src/games/enigma/race/race-button.tsx
function RaceDialog() {
  let table = useTable();
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Race, { table, detailed: !0 }),
    /* @__PURE__ */ a4(LastRiddle, { table })
  ] });
}
var RaceButton, init_race_button = __esm({
  "client/src/games/enigma/race/race-button.tsx"() {
    "use strict";
    init_art2();
    init_words();
    init_table();
    init_dialog2();
    init_last_riddle();
    init_race2();
    init_jsxRuntime();
    RaceButton = ({ table }) => /* @__PURE__ */ a4(
      "button",
      {
        type: "button",
        class: "race-button",
        "aria-label": t2("enigma.race.title"),
        title: t2("enigma.race.title"),
        onClick: () => openDialog(t2("enigma.race.title"), RaceDialog),
        children: [
          /* @__PURE__ */ a4(Icon, { name: "flag" }),
          /* @__PURE__ */ a4(RaceLine, { table })
        ]
      }
    );
  }
});

// client/src/games/enigma/riddle/card/cover.ts
function useCover({ play: { riddle, story }, shared }) {
  var _a3;
  let step = riddle && [(_a3 = story.slice(-1)[0]) == null ? void 0 : _a3.number, riddle.clue, riddle.waits_for, riddle.reader].join(), [uncovered, uncover] = s2(null);
  if (y2(() => onLeaving(() => uncover(null)), []), !(riddle != null && riddle.solution) || !shared || riddle.waits_for === "claim")
    return { solution: (riddle == null ? void 0 : riddle.solution) ?? null };
  let open2 = uncovered === step;
  return { solution: open2 ? riddle.solution : null, flip: () => uncover(open2 ? null : step) };
}
var init_cover = __esm({
  "client/src/games/enigma/riddle/card/cover.ts"() {
    "use strict";
    init_hooks();
    init_listen();
  }
});

// client/src/games/enigma/play/guide.ts
function stepOf2(view) {
  let [own] = view.pieces;
  if (view.turn !== 0) return "waiting";
  if (view.riddle) return view.riddle.waits_for === "claim" ? "missed" : "riddle";
  if (view.stage === "swap") return "swap";
  let { out } = prospectOf(view, own, own.board);
  return view.stage === "move" ? out ? "go-out" : "move" : out ? "leads-out" : view.stage === "choose" && isStuck(view, own) ? "stuck" : "roll";
}
var guide, init_guide = __esm({
  "client/src/games/enigma/play/guide.ts"() {
    "use strict";
    init_words();
    init_table2();
    guide = (view) => t2(`enigma.guide.${stepOf2(view)}`);
  }
});

// client/src/games/enigma/play/viewpoint.ts
function useViewpoint({ seat, turn, stage }) {
  let wanted2 = seat ?? turn, [shown2, show] = s2(wanted2), hasBegun = turn === wanted2 && stage !== "choose";
  return y2(() => {
    if (hasBegun) return show(wanted2);
    let timer4 = setTimeout(() => show(wanted2), LINGER_MS);
    return () => clearTimeout(timer4);
  }, [wanted2, hasBegun]), hasBegun ? wanted2 : shown2;
}
var LINGER_MS, init_viewpoint = __esm({
  "client/src/games/enigma/play/viewpoint.ts"() {
    "use strict";
    init_hooks();
    LINGER_MS = 1100;
  }
});

// client/src/games/enigma/play/play.tsx
function Play2({ table }) {
  var _a3;
  let { boards, pieces, riddle, stage } = table.play, place = useViewpoint(table.play), own = pieces[place], hint = useHint(table), cover = useCover(table);
  useRoomForKeyboard(!!riddle);
  let [peeked, peek] = s2(null);
  d2(() => peek(null), [place, own.board, table.view.prompts[place], !riddle]);
  let board = /* @__PURE__ */ a4("div", { class: `enigma-main ${own.goal === "A7" ? "downward" : ""}`, children: [
    riddle && peeked === null ? /* @__PURE__ */ a4(RiddleCard, { table, riddle, cover }) : /* @__PURE__ */ a4(BigBoard, { table, place, index: peeked ?? own.board, route: (_a3 = hint.shown) == null ? void 0 : _a3.route }),
    peeked !== null && table.offers("swap").length === 0 && /* @__PURE__ */ a4(Button, { class: "peeking", icon: "undo", onPress: () => peek(null), children: riddle ? t2("enigma.play.back-to-riddle") : t2("enigma.play.back-to", { board: boardName(boards, own.board) }) })
  ] }), strip = /* @__PURE__ */ a4("div", { class: "enigma-strip", children: [
    /* @__PURE__ */ a4(OtherBoards2, { table, place, withOwn: !!riddle, peeked, onPeek: peek }),
    /* @__PURE__ */ a4(RaceButton, { table })
  ] });
  return /* @__PURE__ */ a4(
    Stage,
    {
      table,
      class: `enigma ${riddle ? "riddling" : ""} ${riddle != null && riddle.choices.length ? "has-choices" : ""}`,
      board,
      strip,
      guide: guide(table.play),
      questions: questions(table, table.play.seat ?? table.play.turn, riddleInWords(table)),
      children: riddle ? /* @__PURE__ */ a4(RiddleDock, { table, riddle, cover, onTyping: () => peek(null) }) : /* @__PURE__ */ a4(TurnDock, { table, peeked, hint }, `${table.play.turn} ${stage}`)
    }
  );
}
var init_play4 = __esm({
  "client/src/games/enigma/play/play.tsx"() {
    "use strict";
    init_play3();
    init_hooks();
    init_words();
    init_stage2();
    init_button2();
    init_paint();
    init_squares();
    init_race_button();
    init_card2();
    init_cover();
    init_dock2();
    init_keyboard();
    init_words2();
    init_big_board();
    init_guide();
    init_hint();
    init_other_boards2();
    init_questions();
    init_turn();
    init_viewpoint();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/rules.ts
function rules2(table) {
  let { lobby, play: play2 } = table.view, { rows, hints } = (lobby == null ? void 0 : lobby.options) ?? play2, seats = lobby ? table.view.seats : table.lineup, people = seats.filter(isPerson).length;
  return [
    t2("enigma.rules.aim", { rows }),
    t2("enigma.rules.turn"),
    t2("enigma.rules.roll"),
    t2("enigma.rules.swap"),
    seats.length <= 2 && t2("enigma.rules.spare"),
    t2("enigma.rules.clue"),
    t2("enigma.rules.out"),
    seats.length > MOST_WITHOUT_PAIRS && t2("enigma.rules.pairs"),
    people > 2 && t2("enigma.rules.side"),
    people < seats.length && t2("enigma.rules.bots"),
    hints && t2("enigma.rules.hints")
  ].flatMap((rule) => rule || []);
}
var MOST_WITHOUT_PAIRS, init_rules = __esm({
  "client/src/games/enigma/rules.ts"() {
    "use strict";
    init_words();
    init_players();
    MOST_WITHOUT_PAIRS = 6;
  }
});

// client/src/games/enigma/settings.tsx
function Settings2({ table }) {
  return table.isPupil || table.view.seats.filter(isPerson).length < 2 ? null : /* @__PURE__ */ a4($, { children: table.yours.map(({ id, name, helps }) => /* @__PURE__ */ a4(
    Toggle,
    {
      label: t2("enigma.settings.reads", { you: table.yours.length === 1, name }),
      value: helps,
      onChange: (helps2) => table.ask({ type: "prefer", seat: id, helps: helps2 })
    },
    id
  )) });
}
var init_settings2 = __esm({
  "client/src/games/enigma/settings.tsx"() {
    "use strict";
    init_words();
    init_players();
    init_fields2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/tv/tv.css
var init_tv4 = __esm({
  "client/src/games/enigma/tv/tv.css"() {
  }
});

// client/src/games/enigma/tv/gallery.css
var init_gallery = __esm({
  "client/src/games/enigma/tv/gallery.css"() {
  }
});

// client/src/games/enigma/tv/gallery.tsx
function Gallery({ table }) {
  let view = table.play, { boards, pieces, stage, turn } = view, mover = pieces[turn], choosing = stage === "riddle" || stage === "swap", doors = [...new Set([mover, ...pieces].map(({ goal }) => goal))], order2 = [.../* @__PURE__ */ new Set([...pieces.map(({ board }) => board), ...boards.keys()])];
  return /* @__PURE__ */ a4("div", { class: "gallery", "data-boards": boards.length, "data-players": pieces.length, children: order2.map((index, position) => {
    let holders = holdersOf(view, index), isMovers = index === mover.board, litFor = choosing || isMovers ? mover : pieces[holders[0]];
    return /* @__PURE__ */ a4("figure", { "aria-current": isMovers, class: choosing || isMovers ? "" : "resting", children: [
      /* @__PURE__ */ a4("div", { children: /* @__PURE__ */ a4(
        Board,
        {
          board: boards[index],
          index,
          rows: view.rows,
          doors: litFor ? [.../* @__PURE__ */ new Set([litFor.goal, ...doors])] : doors,
          labels: !0,
          pieceSize: pieces.length > 2 ? 20 : 16,
          pieces: piecesOf(table, view, holders),
          lit: litFor && squareOf(litFor),
          ghost: choosing && !isMovers ? colourOf(table, turn) : void 0,
          label: boardName(boards, index)
        }
      ) }),
      /* @__PURE__ */ a4("figcaption", { children: [
        holders.map((place) => /* @__PURE__ */ a4("span", { class: `holder ${place === turn ? "moving" : ""}`, children: [
          /* @__PURE__ */ a4(Creature, { name: table.creature(place) }),
          /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: table.name(place) })
        ] }, place)),
        holders.length === 0 && /* @__PURE__ */ a4("b", { children: t2("enigma.board.spare") }),
        choosing && /* @__PURE__ */ a4(Gain, { view, piece: mover, board: index })
      ] })
    ] }, position);
  }) });
}
var init_gallery2 = __esm({
  "client/src/games/enigma/tv/gallery.tsx"() {
    "use strict";
    init_gallery();
    init_creature();
    init_words();
    init_board2();
    init_paint();
    init_squares();
    init_other_boards2();
    init_table2();
    init_jsxRuntime();
  }
});

// client/src/games/enigma/tv/tv.tsx
function Tv2({ table }) {
  let { riddle, stage, pieces, side_scores } = table.play, line = riddle ? waitInWords(table, riddle) : blockInWords(table) || t2(`enigma.play.waiting.${stage}`), wordy = !!riddle && [riddle.question, riddle.clue, riddle.guess, ...riddle.choices].join("").length > WORDY;
  return /* @__PURE__ */ a4(TvStage, { table, class: `enigma-tv ${wordy ? "wordy" : ""}`, boards: /* @__PURE__ */ a4(Gallery, { table }), children: [
    /* @__PURE__ */ a4(Headline, { table, line }),
    riddle ? /* @__PURE__ */ a4(Riddle, { table, riddle }) : /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(
        "section",
        {
          class: `tv-race panel ${pieces.length > 4 ? "full" : ""} ${pieces.length > 6 ? "crowded" : ""}`,
          children: [
            /* @__PURE__ */ a4("header", { children: [
              /* @__PURE__ */ a4("h3", { children: t2("enigma.race.title") }),
              /* @__PURE__ */ a4("span", { class: "note", children: t2("enigma.race.rows-left") }),
              side_scores.some(Boolean) && /* @__PURE__ */ a4("span", { class: "note", children: t2("enigma.side.scores") })
            ] }),
            /* @__PURE__ */ a4(Race, { table })
          ]
        }
      ),
      /* @__PURE__ */ a4(LastRiddle, { table })
    ] })
  ] });
}
var WORDY, Riddle, init_tv5 = __esm({
  "client/src/games/enigma/tv/tv.tsx"() {
    "use strict";
    init_tv4();
    init_words();
    init_tv_stage();
    init_headline();
    init_race2();
    init_card2();
    init_guessers();
    init_last_riddle();
    init_words2();
    init_gallery2();
    init_jsxRuntime();
    WORDY = 260;
    Riddle = ({ table, riddle }) => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("div", { class: "tv-card", children: /* @__PURE__ */ a4(RiddleCard, { table, riddle }) }),
      guessersOf(table, riddle).length > 0 && /* @__PURE__ */ a4("div", { class: "tv-guessers", children: [
        /* @__PURE__ */ a4("p", { "aria-hidden": "true", children: t2("enigma.side.everyone") }),
        /* @__PURE__ */ a4(Guessers, { table, riddle })
      ] }),
      /* @__PURE__ */ a4(RaceLine, { table })
    ] });
  }
});

// client/src/games/enigma/screens.tsx
var enigmaScreens, init_screens2 = __esm({
  "client/src/games/enigma/screens.tsx"() {
    "use strict";
    init_ending2();
    init_options3();
    init_news3();
    init_play4();
    init_race2();
    init_rules();
    init_settings2();
    init_told();
    init_tv5();
    enigmaScreens = {
      Play: Play2,
      Tv: Tv2,
      Ending,
      Options,
      MoreOptions,
      Settings: Settings2,
      rules: rules2,
      told: told3,
      ending,
      standing,
      award,
      onNews: onNews2
    };
  }
});

// client/src/games/enigma/enigma.ts
var enigma_exports = {};
__export(enigma_exports, {
  classic: () => enigmaScreens,
  party: () => enigmaPartyScreens
});
var init_enigma = __esm({
  "client/src/games/enigma/enigma.ts"() {
    "use strict";
    init_app();
    init_screens();
    init_screens2();
  }
});

// client/src/games/minotaur/table.ts
function optionsOf(table) {
  if (table.view.lobby) {
    let chosen2 = table.view.lobby.options;
    return { ...chosen2, dealt: chosen2.dealt || chosen2.level !== null };
  }
  let { mode, width, height, rules: rules5, dealt } = table.play;
  return { mode, width, height, dealt, house_rules: rules5 };
}
function turnOf({ play: play2 }, place) {
  let { turns, stage } = play2.maps[place];
  return turns + (stage === "roll" ? 1 : 0);
}
var init_table4 = __esm({
  "client/src/games/minotaur/table.ts"() {
    "use strict";
  }
});

// client/src/games/minotaur/options.tsx
function Options3({ table }) {
  let { mode, width, height, dealt } = optionsOf(table), minutes = Math.max(5, 5 * Math.round(width * height / (dealt ? 55 : 35)));
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("minotaur.options.mode"),
        value: mode,
        choices: ["race", "tally"].map((each) => [each, t2(`minotaur.options.${each}`)]),
        onChange: option(table, "mode")
      }
    ),
    /* @__PURE__ */ a4("p", { class: "note", children: t2(`minotaur.options.${mode}-explained`, { minutes }) }),
    /* @__PURE__ */ a4(Dealt, { table, label: t2("minotaur.options.dealt") })
  ] });
}
function MoreOptions3({ table }) {
  let { width, height, house_rules: rules5 } = optionsOf(table);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("minotaur.options.width"),
        value: width,
        choices: numbers(5, 32),
        onChange: option(table, "width")
      }
    ),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("minotaur.options.height"),
        value: height,
        choices: numbers(5, 32),
        onChange: option(table, "height")
      }
    ),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("minotaur.options.most-minotaurs"),
        value: rules5.most_minotaurs,
        choices: numbers(0, 4),
        onChange: houseRule(table, "most_minotaurs")
      }
    ),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("minotaur.options.knockback-limit"),
        value: rules5.knockback_limit,
        choices: including(
          rules5.knockback_limit,
          numbers(1, 20).map(([value]) => value)
        ),
        onChange: houseRule(table, "knockback_limit")
      }
    ),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("minotaur.options.turn-limit"),
        value: rules5.turn_limit,
        choices: [
          [null, table.party ? t2("minotaur.heats.options.usual-limit") : t2("minotaur.options.no-limit")],
          ...including(rules5.turn_limit, TURN_LIMITS)
        ],
        onChange: houseRule(table, "turn_limit")
      }
    ),
    SWITCHES.filter(([key]) => !table.party || key !== "survivor_must_finish").map(([key, label]) => /* @__PURE__ */ a4(Toggle, { label: t2(label), value: rules5[key], onChange: houseRule(table, key) }, key))
  ] });
}
var TURN_LIMITS, SWITCHES, option, houseRule, Dealt, Settings3, init_options5 = __esm({
  "client/src/games/minotaur/options.tsx"() {
    "use strict";
    init_words();
    init_preferences();
    init_choices();
    init_fields2();
    init_table4();
    init_jsxRuntime();
    TURN_LIMITS = [15, 20, 30, 40, 60, 100, 200], SWITCHES = [
      ["glint", "minotaur.options.glint"],
      ["free_design", "minotaur.options.free-design"],
      ["treasure_shown", "minotaur.options.treasure-shown"],
      ["minotaurs_stay", "minotaur.options.minotaurs-stay"],
      ["pencil", "minotaur.options.pencil"],
      ["survivor_must_finish", "minotaur.options.survivor-must-finish"]
    ], option = (table, key) => table.setter((value) => ({ options: { [key]: value } })), houseRule = (table, key) => table.setter((value) => ({ options: { house_rules: { [key]: value } } }));
    Dealt = ({ table, label }) => /* @__PURE__ */ a4(
      Toggle,
      {
        label,
        value: optionsOf(table).dealt,
        onChange: table.setter((dealt) => ({ options: { dealt, level: null } }))
      }
    );
    Settings3 = () => /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("minotaur.options.auto-walk"),
        value: preferences.value.autoWalk,
        onChange: (autoWalk) => prefer({ autoWalk })
      }
    );
  }
});

// client/src/games/minotaur/party/parts/challenge.tsx
function ChallengeOffer({ table }) {
  return leftOut(table) ? /* @__PURE__ */ a4(Button, { icon: "link", onPress: async () => {
    let { own_maze: plan, rules: rules5 } = table.play, request = { plan, house_rules: rules5, name: table.yours[0].name, id: table.gameKey }, { id } = await api("challenges", request);
    openDialog(t2("minotaur.heats.challenge.title"), () => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("p", { children: t2("minotaur.heats.challenge.what") }),
      /* @__PURE__ */ a4(Invite, { page: `challenge?id=${id}` })
    ] }));
  }, children: t2("minotaur.heats.challenge.offer") }) : null;
}
var leftOut, init_challenge = __esm({
  "client/src/games/minotaur/party/parts/challenge.tsx"() {
    "use strict";
    init_words();
    init_api();
    init_invite2();
    init_button2();
    init_dialog2();
    init_jsxRuntime();
    leftOut = ({ play: play2 }) => play2.heat > 0 && !!play2.own_maze && play2.own_source !== "clew" && !play2.designers.includes(play2.seat);
  }
});

// client/src/games/minotaur/party/parts/film.ts
function filmOf(start2, turns) {
  let ways = turns.map(() => [start2]), threads = turns.map(() => [start2]), frames = [], shoot = (turn, thrown = []) => frames.push({ turn, reached: ways.map((way) => way.length), thrown });
  shoot(0);
  for (let turn = 0; turns.some((own) => own[turn]); turn++) {
    let movers = turns.flatMap((own, seat) => own[turn] ? [{ seat, ...own[turn] }] : []);
    for (let step = 0; movers.some(({ steps }) => steps[step]); step++) {
      for (let { seat, steps } of movers.filter(({ steps: steps2 }) => steps2[step])) {
        let woundTo = threads[seat].indexOf(steps[step]);
        woundTo >= 0 && (threads[seat].length = woundTo), threads[seat].push(steps[step]), ways[seat].push(steps[step]);
      }
      shoot(turn + 1);
    }
    let thrown = movers.filter(({ seat, end }) => threads[seat].slice(-1)[0] !== end);
    for (let { seat, end } of thrown) {
      let lost = threads[seat].splice(threads[seat].indexOf(end) + 1);
      ways[seat].push(...lost.reverse().slice(1), end);
    }
    thrown.length > 0 && shoot(
      turn + 1,
      thrown.map(({ seat }) => seat)
    );
  }
  return { ways, frames };
}
var init_film = __esm({
  "client/src/games/minotaur/party/parts/film.ts"() {
    "use strict";
  }
});

// client/src/games/minotaur/party/parts/threads.css
var init_threads = __esm({
  "client/src/games/minotaur/party/parts/threads.css"() {
  }
});

// client/src/games/minotaur/sheet/geometry.ts
function locate(square) {
  let letters = square.replace(/\d/g, "");
  return [letters.charCodeAt(letters.length - 1) - 65 + 26 * (letters.length - 1), Number(square.slice(letters.length)) - 1];
}
function beside(square, direction) {
  let [row, column] = locate(square), [right, down] = HEADINGS[direction];
  return squareAt(row - down, column + right);
}
function centre2(square, rows) {
  let [row, column] = locate(square);
  return [(column + 0.5) * 10, (rows - row - 0.5) * 10];
}
function squareUnder([x4, y5], { width, height }) {
  let [row, column] = [height - 1 - Math.floor(y5 / 10), Math.floor(x4 / 10)];
  return row >= 0 && row < height && column >= 0 && column < width ? squareAt(row, column) : null;
}
function sidePath(square, direction, rows) {
  let [x4, y5] = centre2(square, rows).map((middle) => middle - 5), [right, down] = [direction === "E" ? 10 : 0, direction === "S" ? 10 : 0];
  return `M${x4 + right} ${y5 + down}${"NS".includes(direction) ? "h" : "v"}10`;
}
var DIRECTIONS, ARROW_KEYS, HEADINGS, OPPOSITE, rowName2, squareAt, squaresPath, linePath, wallsPath, edgePath, init_geometry = __esm({
  "client/src/games/minotaur/sheet/geometry.ts"() {
    "use strict";
    DIRECTIONS = ["N", "E", "S", "W"], ARROW_KEYS = {
      ArrowUp: "N",
      ArrowRight: "E",
      ArrowDown: "S",
      ArrowLeft: "W"
    }, HEADINGS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] }, OPPOSITE = { N: "S", E: "W", S: "N", W: "E" }, rowName2 = (row) => (row < 26 ? "" : "A") + String.fromCharCode(65 + row % 26), squareAt = (row, column) => rowName2(row) + (column + 1);
    squaresPath = (squares, rows) => squares.map((square) => `${sidePath(square, "N", rows)}v10h-10z`).join(""), linePath = (squares, rows) => squares.length > 0 ? `M${squares.map((square) => centre2(square, rows)).join("L")}h0` : "", wallsPath = (walls, rows) => walls.map(([one, other]) => sidePath(one, locate(one)[0] === locate(other)[0] ? "E" : "N", rows)).join(""), edgePath = ({ width, height }) => `M0 0h${width * 10}v${height * 10}H0z`;
  }
});

// client/src/games/minotaur/sheet/marks.tsx
function Dots({ size: { width, height } }) {
  let rows = Array.from({ length: height + 1 }, (_5, row) => `M0 ${row * 10}h${width * 10 + 0.01}`);
  return /* @__PURE__ */ a4("path", { class: "sheet-dots", d: rows.join("") });
}
function Thread({
  squares,
  rows,
  colour,
  class: more = "",
  shift = 0
}) {
  let d4 = linePath(squares, rows);
  return /* @__PURE__ */ a4(
    "g",
    {
      class: `sheet-thread ${more}`,
      transform: `translate(${shift} ${shift})`,
      style: { "--line-colour": colour },
      children: [
        /* @__PURE__ */ a4("path", { class: "thread-edge", d: d4 }),
        /* @__PURE__ */ a4("path", { class: "thread-core", d: d4 })
      ]
    }
  );
}
function Mark({ kind, square, rows, class: more = "" }) {
  let [figure, size] = FIGURES[kind];
  return /* @__PURE__ */ a4("g", { class: `sheet-mark mark-${kind} ${more}`, transform: `translate(${centre2(square, rows)})`, children: [
    kind === "treasure" && /* @__PURE__ */ a4("circle", { r: "4.3" }),
    /* @__PURE__ */ a4("use", { class: "figure", href: `#figure-${figure}`, x: -size / 2, y: -size / 2, width: size, height: size })
  ] });
}
function Piece({ square, rows, creature, class: more = "" }) {
  let [x4, y5] = centre2(square, rows);
  return /* @__PURE__ */ a4("g", { class: `sheet-piece ${more}`, style: { transform: `translate(${x4}px,${y5}px)` }, children: /* @__PURE__ */ a4("g", { class: "piece-hop", children: /* @__PURE__ */ a4(CreaturePiece, { name: creature, size: 8 }) }, square) });
}
var Walls, FIGURES, init_marks = __esm({
  "client/src/games/minotaur/sheet/marks.tsx"() {
    "use strict";
    init_creature();
    init_geometry();
    init_jsxRuntime();
    Walls = ({ d: d4 }) => /* @__PURE__ */ a4("g", { class: "sheet-walls", children: [
      /* @__PURE__ */ a4("path", { class: "wall-foot", d: d4 }),
      /* @__PURE__ */ a4("path", { class: "wall-top", d: d4 })
    ] });
    FIGURES = {
      start: ["clew", 6],
      treasure: ["treasure", 7.4],
      minotaur: ["minotaur-token", 9]
    };
  }
});

// client/src/games/minotaur/sheet/sheet.css
var init_sheet = __esm({
  "client/src/games/minotaur/sheet/sheet.css"() {
  }
});

// client/src/games/minotaur/sheet/sheet.tsx
function Sheet({
  size,
  labels,
  sight,
  label,
  class: more = "",
  svg,
  children
}) {
  let { x: x4, y: y5, width, height } = sight ?? {
    x: 0,
    y: 0,
    width: size.width * 10,
    height: size.height * 10
  }, type = Math.min(6.5, Math.max(width, height) / 27), rim = BLEED + type / 3, gutter = labels ? BLEED + type * (size.height > 26 ? 1.7 : 1.35) : rim, frame = { x: -gutter, y: -rim, width: width + gutter + rim, height: height + gutter + rim }, [rows, columns] = A2(() => labelsOf(size), [size.width, size.height]);
  return /* @__PURE__ */ a4(
    "svg",
    {
      class: `sheet ${more}`,
      viewBox: Object.values(frame).join(" "),
      ...label ? { role: "img", "aria-label": label } : { "aria-hidden": !0 },
      ...svg,
      children: [
        /* @__PURE__ */ a4("rect", { class: "sheet-frame", ...frame, rx: type }),
        /* @__PURE__ */ a4(Window, { box: [-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED], from: [x4, y5], class: "sheet-world", children }),
        labels && /* @__PURE__ */ a4("g", { class: "sheet-labels", "font-size": type, children: [
          /* @__PURE__ */ a4(Window, { box: [-gutter, 0, gutter, height], from: [(gutter + BLEED) / 2, y5], children: rows }),
          /* @__PURE__ */ a4(Window, { box: [0, height, width, gutter], from: [x4, -height - (gutter + BLEED) / 2], children: columns })
        ] })
      ]
    }
  );
}
function pointOn(element, { clientX, clientY }) {
  var _a3;
  let world = element.querySelector(".sheet-world"), { x: x4, y: y5 } = new DOMPoint(clientX, clientY).matrixTransform((_a3 = world.getScreenCTM()) == null ? void 0 : _a3.inverse());
  return [x4, y5];
}
var BLEED, Window, labelsOf, init_sheet2 = __esm({
  "client/src/games/minotaur/sheet/sheet.tsx"() {
    "use strict";
    init_sheet();
    init_hooks();
    init_geometry();
    init_jsxRuntime();
    BLEED = 1.8;
    Window = ({ box, from, class: more = "", children }) => /* @__PURE__ */ a4("svg", { x: box[0], y: box[1], width: box[2], height: box[3], viewBox: box.join(" "), "aria-hidden": "true", children: /* @__PURE__ */ a4("g", { class: `sheet-pan ${more}`, style: { transform: `translate(${-from[0]}px,${-from[1]}px)` }, children }) }), labelsOf = ({ width, height }) => [
      Array.from({ length: height }, (_5, row) => /* @__PURE__ */ a4("text", { y: (height - row - 0.5) * 10, dy: "0.35em", children: rowName2(row) }, row)),
      Array.from({ length: width }, (_5, column) => /* @__PURE__ */ a4("text", { x: (column + 0.5) * 10, dy: "0.35em", children: column + 1 }, column))
    ];
  }
});

// client/src/games/minotaur/sheet/maze-picture.tsx
function MazePicture(props) {
  let {
    plan,
    dots,
    threads = [],
    pieces = [],
    passed = [],
    under,
    children,
    class: more = "",
    ...sheet
  } = props, rows = plan.height, floor = A2(() => /* @__PURE__ */ a4(Floor, { size: plan }), [plan.width, rows]), walls = A2(() => /* @__PURE__ */ a4(Walls, { d: edgePath(plan) + wallsPath(plan.walls, rows) }), [plan]);
  return /* @__PURE__ */ a4(Sheet, { size: plan, class: `lit ${dots ? "dotted" : ""} ${more}`, ...sheet, children: [
    floor,
    under,
    walls,
    threads.map((thread, index) => /* @__PURE__ */ a4(Thread, { rows, ...thread }, index)),
    plan.start && /* @__PURE__ */ a4(Mark, { kind: "start", square: plan.start, rows }),
    plan.finish && /* @__PURE__ */ a4(Mark, { kind: "treasure", square: plan.finish, rows }),
    plan.minotaurs.map((square) => /* @__PURE__ */ a4(
      Mark,
      {
        kind: "minotaur",
        square,
        rows,
        class: passed.includes(square) ? "passed" : ""
      },
      square
    )),
    pieces.map((piece) => /* @__PURE__ */ a4(Piece, { rows, ...piece }, piece.creature)),
    children
  ] });
}
function Floor({ size }) {
  let rows = Array.from(
    { length: size.height },
    (_5, row) => `M${row % 2 * 10} ${(row + 0.5) * 10}H${size.width * 10}`
  );
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("path", { class: "sheet-floor", d: edgePath(size) }),
    /* @__PURE__ */ a4("path", { class: "sheet-flags", d: rows.join("") }),
    /* @__PURE__ */ a4(Dots, { size })
  ] });
}
var init_maze_picture = __esm({
  "client/src/games/minotaur/sheet/maze-picture.tsx"() {
    "use strict";
    init_hooks();
    init_geometry();
    init_marks();
    init_sheet2();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/party/table.ts
var asRun, designerOf, seatsOf, runnersOf, finishersOf, byPlace, init_table5 = __esm({
  "client/src/games/minotaur/party/table.ts"() {
    "use strict";
    asRun = (table) => table, designerOf = ({ play: play2 }) => play2.designers[play2.heat - 1] ?? null, seatsOf = (table) => table.lineup.map((_5, seat) => seat), runnersOf = ({ play: play2 }) => play2.runners.flatMap((runner, seat) => runner ? [{ ...runner, seat }] : []), finishersOf = (table) => runnersOf(table).filter(({ state }) => state === "finished").sort((one, other) => one.turns - other.turns), byPlace = (table) => seatsOf(table).sort((one, other) => table.play.places[one] - table.play.places[other]);
  }
});

// client/src/games/minotaur/words.ts
function runRules(house) {
  let minotaurs = house.most_minotaurs;
  return [
    t2("minotaur.rules.explore", { shown: house.treasure_shown }),
    house.glint && t2("minotaur.rules.glint"),
    house.pencil && t2("minotaur.rules.pencil"),
    minotaurs > 0 && t2("minotaur.rules.fight", { stay: house.minotaurs_stay }),
    minotaurs > 0 && t2("minotaur.rules.knock-out", { limit: house.knockback_limit }),
    house.turn_limit && t2("minotaur.rules.turn-limit", { limit: house.turn_limit })
  ].filter((line) => typeof line == "string");
}
function rules3(table) {
  let { mode, dealt, house_rules: house } = optionsOf(table), alone = mode === "tally" && table.lineup.length === 1;
  return [
    t2(dealt || alone ? "minotaur.rules.dealt" : "minotaur.rules.draw", { minotaurs: house.most_minotaurs }),
    !dealt && !alone && t2(house.free_design ? "minotaur.rules.free-design" : "maze.hand-check"),
    ...runRules(house),
    alone ? t2("minotaur.rules.alone") : mode === "tally" ? t2("minotaur.rules.tally") : t2("minotaur.rules.race", { mustFinish: house.survivor_must_finish })
  ].filter((line) => typeof line == "string");
}
function told5(table, { seat, kind, details }) {
  let who = table.who(seat), { roll, to, at: at2, turns, source = "own" } = details ?? {};
  switch (kind) {
    case "designed":
      return t2("minotaur.told.designed", { ...who, source });
    case "walked":
    case "knocked-back":
      return t2(`minotaur.told.${kind}`, { ...who, roll, square: to });
    case "met":
      return t2("minotaur.told.met", { ...who, square: at2 });
    case "finished":
      return t2("minotaur.told.finished", { ...who, turns });
    case "took-back":
    case "got-by":
    case "knocked-out":
    case "out-of-turns":
    case "resigned":
      return t2(`minotaur.told.${kind}`, who);
    default:
      return "";
  }
}
function ending3(table) {
  let { maps, outcome } = table.play, { winners, reason } = outcome;
  if (maps.length === 1) return loneEnding(table);
  let [winner = 0] = winners, [turns, others] = [maps[winner].turns, maps[1 - winner].turns];
  switch (reason) {
    case "treasure":
      return { why: t2("minotaur.told.finished", { ...table.who(winner), turns }) };
    case "knocked-out":
    case "out-of-turns":
      return { why: t2(`minotaur.told.${reason}`, table.who(1 - winner)) };
    case "only-finisher":
      return { why: t2("minotaur.end.only-finisher", table.who(winner)) };
    case "fewer-turns":
      return { why: t2("minotaur.end.fewer-turns", { ...table.who(winner), turns, others }) };
    case "equal-turns":
      return { why: t2("minotaur.end.equal-turns", { turns }) };
    default:
      return { why: t2("minotaur.end.nobody-finished") };
  }
}
function loneEnding(table) {
  let [{ stage, turns, knockbacks }] = table.play.maps, found2 = stage === "finished", why = t2(found2 ? "minotaur.end.lone-found" : "minotaur.end.lone-lost", { turns, knockbacks });
  return {
    headline: found2 ? t2("minotaur.end.found", table.who(0)) : standingOf(table, 0),
    why: table.view.guided ? t2("minotaur.guide.over") : why
  };
}
function standingOf({ play: play2 }, place) {
  if (play2.maps.length === 0) return "";
  let { stage, turns } = play2.maps[place];
  return stage === "finished" ? t2("minotaur.standing.finished", { turns }) : stage === "knocked-out" || stage === "out-of-turns" || stage === "resigned" ? t2(`minotaur.standing.${stage}`) : t2("minotaur.standing.searching", { turns });
}
var award2, init_words4 = __esm({
  "client/src/games/minotaur/words.ts"() {
    "use strict";
    init_words();
    init_table4();
    award2 = ({ kind, count: count2 }) => ({
      title: t2(`minotaur.award.${kind}.title`),
      detail: t2(`minotaur.award.${kind}.detail`, { count: count2 })
    });
  }
});

// client/src/games/minotaur/party/words.ts
function rules4(table) {
  let { dealt, house_rules: house } = optionsOf(table), duel = !dealt && table.lineup.length === 2;
  return [
    ...dealt ? [t2("minotaur.heats.rules.dealt")] : [
      t2("minotaur.heats.rules.draw", { minotaurs: house.most_minotaurs }),
      t2(house.free_design ? "minotaur.rules.free-design" : "maze.hand-check"),
      t2("minotaur.heats.rules.heats")
    ],
    ...runRules(house),
    t2("minotaur.heats.rules.dice"),
    duel ? t2("minotaur.heats.rules.duel") : t2("minotaur.heats.rules.points", { dealt })
  ];
}
function whoseMaze(table) {
  let designer = designerOf(table);
  return designer === null ? t2("minotaur.heats.clews-maze") : t2("minotaur.heats.maze", table.who(designer));
}
function told6(table, { seat, kind, details }) {
  let { turns, heat, finished, of } = details ?? {};
  return kind === "finished" ? t2("minotaur.told.finished", { ...table.who(seat), turns }) : kind === "joined" ? t2("minotaur.heats.joined", table.who(seat)) : kind === "heat-over" ? t2("minotaur.heats.over", { heat, finished, runners: of }) : "";
}
function ending4(table) {
  let { points } = table.play;
  return { why: t2("minotaur.heats.ending", { points: points[byPlace(table)[0]] }) };
}
function scoreInWords(table, seat) {
  let { places, replay } = table.play, gained = (replay == null ? void 0 : replay.points[seat]) ?? 0;
  return t2("minotaur.heats.score", { ...table.who(seat), gained, place: places[seat] });
}
function award3(won) {
  let kind = OWN_AWARDS.find((each) => each === won.kind);
  return kind ? {
    title: t2(`minotaur.heats.award.${kind}.title`),
    detail: t2(`minotaur.heats.award.${kind}.detail`, { count: won.count })
  } : award2(won);
}
var heatNumber, heatInWords, runnerInWords, standing2, OWN_AWARDS, init_words5 = __esm({
  "client/src/games/minotaur/party/words.ts"() {
    "use strict";
    init_words();
    init_table4();
    init_words4();
    init_table5();
    heatNumber = ({ play: play2 }) => t2("minotaur.heats.number", { heat: play2.heat, heats: play2.designers.length });
    heatInWords = (table) => {
      var _a3;
      return t2("minotaur.heats.inside", {
        inside: runnersOf(table).filter(({ state }) => state === "running").length,
        best: ((_a3 = finishersOf(table)[0]) == null ? void 0 : _a3.turns) ?? 0
      });
    }, runnerInWords = (name, { state, turns, knockbacks }) => t2("minotaur.heats.runner", { name, state, turns, knockbacks });
    standing2 = ({ play: play2 }, place) => t2("minotaur.heats.points", { points: play2.points[place] ?? 0 });
    OWN_AWARDS = ["maze-maker", "quickest", "knocked-back"];
  }
});

// client/src/games/minotaur/party/parts/threads.tsx
function Threads({ table, plan, ways, thrown = [], route, children }) {
  let seats = runnersOf(table).map(({ seat }) => seat), count2 = seats.length, lane = Math.min(1.5, BAND / count2), offset = (index) => lane * (index - (count2 - 1) / 2), downs = seats.map((_5, index) => index).sort((one, other) => one * 0.618 % 1 - other * 0.618 % 1), runners = seats.map((seat, index) => ({
    seat,
    way: ways[seat] ?? [],
    shift: [offset(index), offset(downs[index])],
    own: seat === table.play.seat
  })).filter(({ way }) => way.length > 0).sort((one, other) => Number(one.own) - Number(other.own)), size = count2 > 12 ? 4.6 : count2 > 2 ? 5.8 : 7, threads = runners.map(({ seat, way, shift, own }) => {
    let [d4, width] = [linePath(way, plan.height), own ? 1 : Math.max(0.3, 0.62 * lane)];
    return /* @__PURE__ */ a4("g", { class: "runner-thread", transform: `translate(${shift})`, children: [
      (own || count2 <= 12) && /* @__PURE__ */ a4("path", { d: d4, "stroke-width": width + 0.45 }),
      /* @__PURE__ */ a4(
        "path",
        {
          d: d4,
          "stroke-width": width,
          style: { "--line-colour": CREATURE_COLOURS[table.creature(seat)] }
        }
      )
    ] }, seat);
  });
  return /* @__PURE__ */ a4(
    MazePicture,
    {
      plan,
      label: whoseMaze(table),
      class: "heat-maze",
      under: threads,
      threads: route && [{ squares: route, class: "shortest" }],
      children: [
        runners.map(({ seat, way, shift, own }) => {
          let [x4, y5] = centre2(way[way.length - 1], plan.height);
          return /* @__PURE__ */ a4(
            "g",
            {
              class: "runner",
              style: { transform: `translate(${x4 + shift[0]}px,${y5 + shift[1]}px)` },
              children: [
                own && /* @__PURE__ */ a4("circle", { class: "runner-own", r: "4" }),
                thrown.includes(seat) && /* @__PURE__ */ a4("circle", { class: "runner-thrown", r: 0.8 * size }),
                /* @__PURE__ */ a4(CreaturePiece, { name: table.creature(seat), size: own ? 7 : size })
              ]
            },
            seat
          );
        }),
        children
      ]
    }
  );
}
var BAND, init_threads2 = __esm({
  "client/src/games/minotaur/party/parts/threads.tsx"() {
    "use strict";
    init_threads();
    init_creature();
    init_creature_colours();
    init_geometry();
    init_maze_picture();
    init_table5();
    init_words5();
    init_jsxRuntime();
    BAND = 5.6;
  }
});

// client/src/games/minotaur/party/ending.tsx
function Ending2({ table }) {
  let { maze, replay } = table.play, film = A2(() => maze && replay && filmOf(maze.start, replay.turns), []);
  return /* @__PURE__ */ a4("div", { class: "heat-ending", children: [
    /* @__PURE__ */ a4("div", { children: maze && film ? /* @__PURE__ */ a4(Threads, { table, plan: maze, ways: film.ways }) : /* @__PURE__ */ a4(Figure, { name: "minotaur-token" }) }),
    /* @__PURE__ */ a4(ChallengeOffer, { table })
  ] });
}
var init_ending3 = __esm({
  "client/src/games/minotaur/party/ending.tsx"() {
    "use strict";
    init_hooks();
    init_art2();
    init_challenge();
    init_film();
    init_threads2();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/moments/lair.css
var init_lair = __esm({
  "client/src/games/minotaur/moments/lair.css"() {
  }
});

// client/src/games/minotaur/moments/fight.css
var init_fight = __esm({
  "client/src/games/minotaur/moments/fight.css"() {
  }
});

// client/src/games/minotaur/moments/fight.tsx
function Lair({ title, children }) {
  return /* @__PURE__ */ a4("div", { class: "lair", children: [
    /* @__PURE__ */ a4("div", { class: "rays" }),
    /* @__PURE__ */ a4(Meander, {}),
    /* @__PURE__ */ a4("p", { class: "lair-title", children: title }),
    children,
    /* @__PURE__ */ a4("div", { class: "lair-beast", children: /* @__PURE__ */ a4(Figure, { name: "minotaur" }) })
  ] });
}
function playFight(table, { seat, kind, details }) {
  let roll = details == null ? void 0 : details.roll, gotBy = kind === "got-by", yours = table.lineup[seat].yours && !table.onTv, title = gotBy ? t2("minotaur.fight.got-by") : t2("minotaur.fight.thrown"), die = /* @__PURE__ */ a4(Die, { sides: 4, face: roll }), creature = /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }), scene = yours || table.onTv || table.play.seat === null ? /* @__PURE__ */ a4("div", { class: `fight ${kind}`, children: [
    /* @__PURE__ */ a4(Lair, { title }),
    /* @__PURE__ */ a4("div", { class: "fight-floor", children: [
      creature,
      die
    ] })
  ] }) : /* @__PURE__ */ a4("div", { class: `fight-card ${kind}`, children: [
    /* @__PURE__ */ a4(Figure, { name: "minotaur-token" }),
    die,
    creature,
    /* @__PURE__ */ a4("b", { children: title })
  ] });
  playMoment({
    name: "fight",
    ms: table.onTv ? 2200 : 1700,
    scene,
    sounds: [
      ["roll", 0],
      [gotBy ? "right" : "knock-back", 0.65]
    ]
  });
}
var init_fight2 = __esm({
  "client/src/games/minotaur/moments/fight.tsx"() {
    "use strict";
    init_lair();
    init_fight();
    init_art2();
    init_creature();
    init_die2();
    init_words();
    init_moments2();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/moments/treasure.css
var init_treasure = __esm({
  "client/src/games/minotaur/moments/treasure.css"() {
  }
});

// client/src/games/minotaur/moments/treasure.tsx
function playTreasure(table, seat) {
  let scene = /* @__PURE__ */ a4("div", { class: "treasure-found", children: [
    /* @__PURE__ */ a4("div", { class: "treasure-light", children: /* @__PURE__ */ a4("div", { class: "rays" }) }),
    /* @__PURE__ */ a4("div", { class: "treasure-prize", children: [
      /* @__PURE__ */ a4(Figure, { name: "treasure" }),
      /* @__PURE__ */ a4(Creature, { name: table.creature(seat) })
    ] }),
    /* @__PURE__ */ a4("p", { children: t2("minotaur.end.found", table.who(seat)) })
  ] });
  playMoment({ name: "treasure", ms: table.onTv ? 2400 : 1800, scene, sounds: [["treasure", 0.3]] });
}
var init_treasure2 = __esm({
  "client/src/games/minotaur/moments/treasure.tsx"() {
    "use strict";
    init_treasure();
    init_art2();
    init_creature();
    init_words();
    init_moments2();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/ways.ts
function waysFrom(start2, sidesOf) {
  let ways = /* @__PURE__ */ new Map([[start2, []]]);
  for (let [square, way] of ways)
    for (let side of sidesOf(square)) {
      let onward = beside(square, side);
      ways.has(onward) || ways.set(onward, [...way, side]);
    }
  return ways;
}
function safeWays(map) {
  let here = squareOf2(map);
  return waysFrom(
    here,
    (square) => square !== here && isGuarded(map, square) ? [] : openSides(map, square)
  );
}
function knownWays(map) {
  let ways = safeWays(map);
  for (let [square, way] of shortestWays(map)) ways.has(square) || ways.set(square, way);
  return ways;
}
function promisingSides(map) {
  let ways = [...safeWays(map), ...shortestWays(map)].filter(([square]) => !(square in map.seen));
  return [...new Set(ways.map(([, way]) => way[0]))];
}
function wayOn(map, arrival) {
  let here = squareOf2(map), promising = promisingSides(map), ahead = openSides(map, here).filter((side2) => side2 !== (arrival == null ? void 0 : arrival.by)), promisingAhead = ahead.filter((side2) => promising.includes(side2)), otherwise = arrival != null && arrival.wandering && ahead.length > 0 ? ahead : promising, [side, ...others] = promisingAhead.length > 0 ? promisingAhead : otherwise;
  return !side || others.length > 0 || isGuarded(map, beside(here, side)) && promising.some((other) => other !== side) ? void 0 : side;
}
function squaresAlong(from, way) {
  let squares = [from];
  for (let side of way) squares.push(beside(squares[squares.length - 1], side));
  return squares.slice(1);
}
function distancesIn(plan, from) {
  let walls = new Set(plan.walls.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`])), isOpen = (square, side) => {
    let [row, column] = locate(square);
    return !{ N: row === plan.height - 1, E: column === plan.width - 1, S: row === 0, W: column === 0 }[side] && !walls.has(`${square} ${beside(square, side)}`);
  }, ways = waysFrom(from, (square) => DIRECTIONS.filter((side) => isOpen(square, side)));
  return new Map([...ways].map(([square, way]) => [square, way.length]));
}
var squareOf2, underWay, openSides, untriedSides, isGuarded, shortestWays, init_ways = __esm({
  "client/src/games/minotaur/ways.ts"() {
    "use strict";
    init_geometry();
    squareOf2 = (map) => map.thread[map.thread.length - 1], underWay = ({ stage }) => ["roll", "step", "fight"].includes(stage), openSides = (map, square) => Array.from(map.seen[square] ?? ""), untriedSides = (map, square) => openSides(map, square).filter((side) => !(beside(square, side) in map.seen)), isGuarded = (map, square) => map.minotaurs.includes(square) && !map.passed.includes(square);
    shortestWays = (map) => waysFrom(squareOf2(map), (square) => openSides(map, square));
  }
});

// client/src/games/minotaur/party/news.ts
function onNews3(table, before, lines3) {
  let { play: play2 } = table;
  if ((play2.stage !== (before == null ? void 0 : before.play.stage) || play2.heat !== before.play.heat) && tellOfStep(table), play2.heat !== (before == null ? void 0 : before.play.heat) || (play2.seat !== null && tellOfOwnRun(table, before, play2.seat), !table.onTv)) return;
  let knocked = play2.runners.some(
    (runner, seat) => {
      var _a3;
      return runner && runner.knockbacks > (((_a3 = before.play.runners[seat]) == null ? void 0 : _a3.knockbacks) ?? 0);
    }
  );
  lines3.some(({ kind }) => kind === "finished") ? playSound("treasure") : knocked ? playSound("knock-back") : play2.drawing.some((busy, seat) => !busy && before.play.drawing[seat]) && playSound("hop");
}
function tellOfStep(table) {
  let { stage, seat } = table.play;
  if (stage === "ready")
    announce(heatNumber(table)), announce(whoseMaze(table)), playSound("roar", 0.3);
  else if (stage === "replay")
    for (let each of /* @__PURE__ */ new Set([byPlace(table)[0], seat]))
      each !== null && announce(scoreInWords(table, each));
}
function tellOfOwnRun(table, before, seat) {
  let [map, earlier] = [table.play.maps[seat], before.play.maps[seat]];
  if (!map || !earlier) return;
  let [square, roll] = [squareOf2(map), table.play.last_fight];
  if (map.turns > earlier.turns ? playSound("roll") : earlier.stage === "step" && square !== squareOf2(earlier) && playSound("step"), map.stage === earlier.stage || (map.stage === "fight" && playSound("roar", 0.25), map.stage === "finished" && playTreasure(asRun(table), seat), earlier.stage !== "fight" || map.stage === "out-of-time" || !roll)) return;
  let kind = map.knockbacks > earlier.knockbacks ? "knocked-back" : "got-by";
  announce(t2(`minotaur.told.${kind}`, { ...table.who(seat), roll, square })), playFight(asRun(table), { seat, kind, details: { roll } });
}
var init_news4 = __esm({
  "client/src/games/minotaur/party/news.ts"() {
    "use strict";
    init_words();
    init_sound();
    init_announce();
    init_fight2();
    init_treasure2();
    init_ways();
    init_table5();
    init_words5();
  }
});

// client/src/games/minotaur/party/options.tsx
function Options4({ table }) {
  let { width, height } = optionsOf(table);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("minotaur.heats.options.size"),
        value: width === height ? width : 0,
        choices: SIZES.map((size) => [size, t2("minotaur.heats.options.square", { size })]),
        onChange: table.setter((size) => ({ options: { width: size, height: size } }))
      }
    ),
    /* @__PURE__ */ a4(Dealt, { table, label: t2("minotaur.heats.options.dealt") })
  ] });
}
function MoreOptions4({ table, lobby }) {
  let { heats } = lobby.options, usual = t2("minotaur.heats.options.usual-heats", { dealt: optionsOf(table).dealt });
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("minotaur.heats.options.heats"),
        value: heats,
        choices: [[null, usual], ...including(heats, HEATS)],
        onChange: option(table, "heats")
      }
    ),
    /* @__PURE__ */ a4(MoreOptions3, { table })
  ] });
}
var SIZES, HEATS, init_options6 = __esm({
  "client/src/games/minotaur/party/options.tsx"() {
    "use strict";
    init_words();
    init_choices();
    init_fields2();
    init_options5();
    init_table4();
    init_jsxRuntime();
    SIZES = [5, 7, 9], HEATS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 40];
  }
});

// client/src/games/minotaur/party/steps/poster.css
var init_poster2 = __esm({
  "client/src/games/minotaur/party/steps/poster.css"() {
  }
});

// client/src/games/minotaur/editor/table/designing.css
var init_designing = __esm({
  "client/src/games/minotaur/editor/table/designing.css"() {
  }
});

// client/src/games/minotaur/editor/drawing/plans.ts
function wallAt({ width, height }, square, direction) {
  let [[row, column], [right, down]] = [locate(square), HEADINGS[direction]];
  if (row - down < 0 || column + right < 0 || row - down >= height || column + right >= width) return null;
  let other = beside(square, direction);
  return "NE".includes(direction) ? [square, other] : [other, square];
}
function withWall(plan, wall, drawn) {
  let others = plan.walls.filter((each) => !sameWall(each, wall));
  return { ...plan, walls: drawn ? [...others, wall] : others };
}
function figureOn(plan, square) {
  return plan.start === square ? "start" : plan.finish === square ? "finish" : plan.minotaurs.includes(square) ? "minotaur" : null;
}
function withFigure(plan, kind, square) {
  let there = figureOn(plan, square);
  if (there && there !== kind) return null;
  if (kind !== "minotaur") return there ? plan : { ...plan, [kind]: square };
  let others = plan.minotaurs.filter((each) => each !== square);
  return { ...plan, minotaurs: there ? others : [...others, square] };
}
function resized(plan, { width, height }) {
  let fits = (square) => !!square && locate(square)[0] < height && locate(square)[1] < width;
  return {
    width,
    height,
    walls: plan.walls.filter((wall) => wall.every(fits)),
    start: fits(plan.start) ? plan.start : null,
    finish: fits(plan.finish) ? plan.finish : null,
    minotaurs: plan.minotaurs.filter(fits)
  };
}
function withChanges(plan, before, after) {
  let minotaurs = merged(plan.minotaurs, before.minotaurs, after.minotaurs), placed = ["start", "finish"].filter((end) => after[end] !== before[end]), taken = [...placed.map((end) => after[end]), ...without(after.minotaurs, before.minotaurs)], [start2, finish] = ["start", "finish"].map(
    (end) => placed.includes(end) ? after[end] : taken.includes(plan[end]) ? null : plan[end]
  );
  return {
    ...plan,
    walls: merged(plan.walls, before.walls, after.walls),
    start: start2,
    finish,
    minotaurs: minotaurs.filter((square) => square !== start2 && square !== finish)
  };
}
function without(items, others) {
  let known = new Set(others.map(String));
  return items.filter((item) => !known.has(String(item)));
}
function merged(items, before, after) {
  let added = without(after, before);
  return [...without(items, [...without(before, after), ...added]), ...added];
}
var blank, isBlank, sameSize, sameWall, hasWall, init_plans = __esm({
  "client/src/games/minotaur/editor/drawing/plans.ts"() {
    "use strict";
    init_geometry();
    blank = ({ width, height }) => ({
      width,
      height,
      walls: [],
      start: null,
      finish: null,
      minotaurs: []
    }), isBlank = (plan) => !plan.start && !plan.finish && plan.walls.length + plan.minotaurs.length === 0, sameSize = (one, other) => one.width === other.width && one.height === other.height;
    sameWall = (one, other) => one[0] === other[0] && one[1] === other[1], hasWall = (plan, wall) => plan.walls.some((each) => sameWall(each, wall));
  }
});

// client/src/ui/drafts/draft-history.ts
function undoByKey(draft, event) {
  var _a3;
  let key = (_a3 = event.key) == null ? void 0 : _a3.toLowerCase(), elsewhere = document.querySelector("dialog[open]");
  return !(event.ctrlKey || event.metaKey) || elsewhere || key !== "y" && key !== "z" ? !1 : (key === "y" || event.shiftKey ? draft.redo() : draft.undo(), !0);
}
var DraftHistory, init_draft_history = __esm({
  "client/src/ui/drafts/draft-history.ts"() {
    "use strict";
    init_signals_module();
    init_storage();
    DraftHistory = class {
      /** `key` says where this browser keeps it. It begins as `otherwise` if nothing whole is there. */
      constructor(key, otherwise, isWhole2) {
        this.key = key;
        this.isWhole = isWhole2;
        this.past = y3([]);
        this.future = y3([]);
        this.forgotten = !1;
        this.undo = () => {
          this.catchUp();
          let past = this.past.value;
          this.canUndo && this.become(past[past.length - 1], past.slice(0, -1), [this.value, ...this.future.value]);
        };
        this.redo = () => {
          this.catchUp();
          let [next, ...rest] = this.future.value;
          next && this.become(next, [...this.past.value, this.value], rest);
        };
        /** Takes up what another tab has drawn, as a change that can be undone. */
        this.catchUp = () => {
          let found2 = this.read();
          !found2 || JSON.stringify(found2) === this.lastStored || (this.lastStored = JSON.stringify(found2), this.show(found2, [...this.past.value, this.value], []));
        };
        let found2 = this.read();
        this.current = y3(found2 ?? otherwise), this.lastStored = JSON.stringify(found2);
      }
      get value() {
        return this.current.value;
      }
      get canUndo() {
        return this.past.value.length > 0;
      }
      get canRedo() {
        return this.future.value.length > 0;
      }
      /** With `sameStroke`, the change is undone together with the one before it. */
      change(edit, sameStroke = !1) {
        this.catchUp();
        let value = edit(this.value);
        value !== this.value && this.become(value, sameStroke ? this.past.value : [...this.past.value, this.value], []);
      }
      /** Undoes a stroke that was never meant, and so cannot be redone. */
      retract() {
        this.undo(), this.future.value = [];
      }
      /** Drops this browser's copy until the next change, since it is now kept elsewhere. */
      release() {
        store(`draft:${this.key}`, null), this.lastStored = "null";
      }
      /** Leaves no trace in this browser, where the other player may look next. */
      forget() {
        this.forgotten = !0, store(`draft:${this.key}`, null);
      }
      become(value, past, future) {
        this.forgotten || store(`draft:${this.key}`, value), this.lastStored = JSON.stringify(this.read()), this.show(value, past, future);
      }
      show(value, past, future) {
        n2(() => {
          this.current.value = value, this.past.value = past, this.future.value = future;
        });
      }
      read() {
        let found2 = stored(`draft:${this.key}`, null);
        return found2 && this.isWhole(found2) ? found2 : null;
      }
    };
  }
});

// client/src/games/minotaur/editor/drawing/draft.ts
var isWhole, Draft2, init_draft = __esm({
  "client/src/games/minotaur/editor/drawing/draft.ts"() {
    "use strict";
    init_draft_history();
    isWhole = ({ width, height, walls, minotaurs }) => !!(width && height) && [walls, minotaurs].every(Array.isArray), Draft2 = class extends DraftHistory {
      constructor(key, otherwise) {
        super(key, otherwise, isWhole);
      }
      get plan() {
        return this.value;
      }
    };
  }
});

// client/src/games/minotaur/editor/drawing/camera.ts
var FITS, FEWEST_IN_SIGHT, Camera, within, init_camera = __esm({
  "client/src/games/minotaur/editor/drawing/camera.ts"() {
    "use strict";
    init_signals_module();
    init_geometry();
    FITS = 11, FEWEST_IN_SIGHT = 6, Camera = class {
      constructor(size) {
        this.size = size;
        this.longest = Math.max(size.width, size.height) * 10, this.shown = y3({ x: 0, y: 0, width: size.width * 10, height: size.height * 10 });
      }
      get needed() {
        return this.longest > FITS * 10;
      }
      get sight() {
        return this.shown.value;
      }
      get showsAll() {
        return this.span >= this.longest;
      }
      get span() {
        return Math.max(this.sight.width, this.sight.height);
      }
      /** `about` is the point that stays where it is. */
      zoomBy(factor, about) {
        if (!this.needed) return;
        let { x: x4, y: y5, width, height } = this.sight, [atX, atY] = about ?? [x4 + width / 2, y5 + height / 2], span = within(this.span / factor, FEWEST_IN_SIGHT * 10, this.longest), [across, down] = [this.size.width, this.size.height].map((side) => Math.min(side * 10, span));
        this.show(atX - (atX - x4) * across / width, atY - (atY - y5) * down / height, across, down);
      }
      panBy(right, down) {
        this.show(this.sight.x + right, this.sight.y + down);
      }
      /** Pans no further than it takes to keep a point well in sight. */
      follow([atX, atY]) {
        let { x: x4, y: y5, width, height } = this.sight, room = 1.5 * 10;
        this.show(within(x4, atX + room - width, atX - room), within(y5, atY + room - height, atY - room));
      }
      show(x4, y5, width = this.sight.width, height = this.sight.height) {
        let [right, bottom] = [this.size.width * 10 - width, this.size.height * 10 - height];
        this.shown.value = { x: within(x4, 0, right), y: within(y5, 0, bottom), width, height };
      }
    }, within = (value, least, most) => Math.max(least, Math.min(most, value));
  }
});

// client/src/games/minotaur/editor/drawing/pencil.ts
var Pencil, init_pencil = __esm({
  "client/src/games/minotaur/editor/drawing/pencil.ts"() {
    "use strict";
    init_signals_module();
    init_words();
    init_sound();
    init_toast2();
    init_camera();
    init_plans();
    Pencil = class {
      constructor(draft) {
        this.draft = draft;
        this.chosen = y3("wall");
        this.width = p3(() => this.draft.plan.width);
        this.height = p3(() => this.draft.plan.height);
        /** A sheet of a new size gets a new camera, and a new place for the keyboard. */
        this.sheet = p3(() => ({
          camera: new Camera({ width: this.width.value, height: this.height.value }),
          cursor: y3("A1")
        }));
      }
      get camera() {
        return this.sheet.value.camera;
      }
      /** The square that the keyboard is on. */
      get cursor() {
        return this.sheet.value.cursor.value;
      }
      set cursor(square) {
        this.sheet.value.cursor.value = square;
      }
      get tool() {
        return this.chosen.value === "move" && !this.camera.needed ? "wall" : this.chosen.value;
      }
      choose(tool) {
        this.chosen.value = tool;
      }
      setWall(wall, drawn, sameStroke = !1) {
        this.draft.change((plan) => withWall(plan, wall, drawn), sameStroke), playSound("step");
      }
      toggleWall(wall) {
        wall && this.setWall(wall, !hasWall(this.draft.plan, wall));
      }
      place(kind, square) {
        let there = figureOn(this.draft.plan, square), taken = there && there !== kind;
        taken ? toast(t2("editor.taken", { square, figure: there })) : this.draft.change((plan) => withFigure(plan, kind, square) ?? plan), playSound(taken ? "bump" : "hop");
      }
    };
  }
});

// client/src/ui/drafts/checker.ts
var CHECK_AFTER_MS, MEASURE_AFTER_MS, AGAIN_AFTER_MS, Checker, init_checker = __esm({
  "client/src/ui/drafts/checker.ts"() {
    "use strict";
    init_signals_module();
    CHECK_AFTER_MS = 120, MEASURE_AFTER_MS = 500, AGAIN_AFTER_MS = 2e3, Checker = class {
      /** `current` gives the drawing as it stands. */
      constructor(current) {
        this.current = current;
        /** These stay while the next are on their way, so that nothing flickers. */
        this.lastCheck = y3(null);
        this.lastMeasure = y3(null);
        this.unanswered = y3(!1);
      }
      /** Whether the findings are those of the drawing as it stands. */
      get checked() {
        var _a3;
        return ((_a3 = this.lastCheck.value) == null ? void 0 : _a3.of) === this.current();
      }
      get measured() {
        var _a3;
        return ((_a3 = this.lastMeasure.value) == null ? void 0 : _a3.of) === this.current();
      }
      /** The drawing as it stands has not been checked, and the server is not answering. */
      get offline() {
        return this.unanswered.value && !this.checked;
      }
      /** Has a drawing checked and then measured, once its designer pauses. Gives a function that calls that off. */
      examine(drawing) {
        let wanted2 = !0, check = async () => {
          let findings = await this.check(drawing).catch(() => null);
          wanted2 && n2(() => {
            this.unanswered.value = !findings, findings && (this.lastCheck.value = { of: drawing, findings }), findings ? this.canBePlayed(findings) ? timer4 = setTimeout(measure, MEASURE_AFTER_MS) : this.lastMeasure.value = null : timer4 = setTimeout(check, AGAIN_AFTER_MS);
          });
        }, measure = async () => {
          let figures = await this.measure(drawing).catch(() => null);
          wanted2 && (figures ? this.lastMeasure.value = { of: drawing, figures } : timer4 = setTimeout(measure, AGAIN_AFTER_MS));
        }, timer4 = setTimeout(check, CHECK_AFTER_MS);
        return () => {
          wanted2 = !1, clearTimeout(timer4);
        };
      }
    };
  }
});

// client/src/games/minotaur/editor/maze-checker.ts
var UNPLAYABLE, MazeChecker, init_maze_checker = __esm({
  "client/src/games/minotaur/editor/maze-checker.ts"() {
    "use strict";
    init_api();
    init_checker();
    UNPLAYABLE = ["no-start", "no-finish", "unreachable"], MazeChecker = class extends Checker {
      constructor(plan, rules5) {
        super(plan);
        this.rules = rules5;
      }
      get problems() {
        var _a3;
        return !this.offline && ((_a3 = this.lastCheck.value) == null ? void 0 : _a3.findings) || [];
      }
      get rating() {
        var _a3;
        return !this.offline && ((_a3 = this.lastMeasure.value) == null ? void 0 : _a3.figures) || null;
      }
      get legal() {
        return this.checked && this.problems.length === 0;
      }
      get playable() {
        return this.checked && this.canBePlayed(this.problems);
      }
      async check(plan) {
        return (await api("minotaur/check", { plan, house_rules: this.rules() })).problems;
      }
      measure(plan) {
        return api("minotaur/rate", { plan, house_rules: this.rules() });
      }
      canBePlayed(problems) {
        return !problems.some(({ code }) => UNPLAYABLE.includes(code));
      }
    };
  }
});

// client/src/games/minotaur/editor/editor.ts
var Editor2, init_editor = __esm({
  "client/src/games/minotaur/editor/editor.ts"() {
    "use strict";
    init_signals_module();
    init_words();
    init_sound();
    init_api();
    init_storage();
    init_draft();
    init_pencil();
    init_plans();
    init_maze_checker();
    Editor2 = class {
      constructor(setting) {
        this.setting = setting;
        /** What the server is doing to the draft. */
        this.working = y3(null);
        this.glint = y3(!1);
        this.level = "medium";
        this.chooseGlint = (glint) => {
          this.glint.value = glint, store(`${this.setting.key}:glint`, glint || null);
        };
        /** Has Clew draw a maze, by default as hard as the last. */
        this.generate = (level = this.level) => {
          let { width, height } = this.draft.plan;
          return this.level = level, this.askFor("generate", { width, height, level });
        };
        this.fix = () => this.askFor("fix", { plan: this.draft.plan });
        this.draft = new Draft2(setting.key, setting.initial), this.pencil = new Pencil(this.draft), this.checker = new MazeChecker(
          () => this.draft.plan,
          () => this.rules
        ), setting.rules || (this.glint.value = stored(`${setting.key}:glint`, !1));
      }
      get rules() {
        return this.setting.rules ?? { glint: this.glint.value };
      }
      /** Puts a whole maze on the sheet. At a table, the table's rules say whether it has the glint. */
      load({ plan, glint }) {
        let { width, height } = this.draft.plan;
        if (!this.setting.anySize && !sameSize(plan, this.draft.plan))
          throw new Refusal(t2("editor.wrong-size", { across: plan.width, down: plan.height, width, height }));
        this.draft.change(() => plan), this.setting.rules || this.chooseGlint(glint);
      }
      /** Whatever is drawn while the server works is drawn on its answer too. */
      async askFor(work, details) {
        if (this.working.value) return;
        let before = this.draft.plan;
        this.working.value = work;
        try {
          let order2 = { ...details, house_rules: this.rules }, { plan } = await api(`minotaur/${work}`, order2);
          this.draft.change((now) => sameSize(now, before) ? withChanges(plan, before, now) : now), playSound("right");
        } finally {
          this.working.value = null;
        }
      }
    };
  }
});

// client/src/games/minotaur/editor/editor.css
var init_editor2 = __esm({
  "client/src/games/minotaur/editor/editor.css"() {
  }
});

// client/src/games/minotaur/editor/drawing/drawing.css
var init_drawing = __esm({
  "client/src/games/minotaur/editor/drawing/drawing.css"() {
  }
});

// client/src/games/minotaur/editor/drawing/fingers.ts
var SNAP, ON_A_DOT, Fingers, apart2, toScreen, init_fingers = __esm({
  "client/src/games/minotaur/editor/drawing/fingers.ts"() {
    "use strict";
    init_signals_module();
    init_geometry();
    init_camera();
    init_plans();
    SNAP = 0.42, ON_A_DOT = 0.2, Fingers = class {
      constructor(pencil) {
        this.pencil = pencil;
        this.stroke = y3(null);
        /** Where on the screen each finger last was. */
        this.down = /* @__PURE__ */ new Map();
        this.press = (event) => {
          var _a3;
          if (event.button > 1) return;
          event.currentTarget.setPointerCapture(event.pointerId), this.down.set(event.pointerId, [event.clientX, event.clientY]), ((_a3 = this.stroke.value) == null ? void 0 : _a3.draws) !== void 0 && this.pencil.draft.retract();
          let moving = this.pencil.tool === "move" || event.button === 1 || this.down.size > 1, at2 = this.inSquares(event);
          this.stroke.value = moving ? null : { dot: this.dotNear(at2), at: at2 };
        };
        this.drag = (event) => {
          let stroke = this.stroke.value;
          stroke ? this.pencil.tool === "wall" && (this.stroke.value = this.drawTo(stroke, this.inSquares(event))) : this.moveSheet(event);
        };
        /** A press that drew nothing is a tap: on the nearest wall, or on a square. */
        this.lift = (event) => {
          let { pencil } = this, stroke = this.stroke.value;
          if (this.down.delete(event.pointerId), this.stroke.value = null, !stroke || stroke.draws !== void 0 || event.type === "pointercancel") return;
          let [x4, y5] = this.inSquares(event), square = squareUnder([x4 * 10, y5 * 10], pencil.draft.plan);
          !square || pencil.tool === "move" || (pencil.tool !== "wall" ? pencil.place(pencil.tool, square) : apart2([x4, y5], stroke.dot) > ON_A_DOT && pencil.toggleWall(this.wallNear([x4, y5])));
        };
        this.wheel = (event) => {
          if (!this.pencil.camera.needed) return;
          event.preventDefault();
          let [x4, y5] = this.inSquares(event);
          this.pencil.camera.zoomBy(1.002 ** -event.deltaY, [x4 * 10, y5 * 10]);
        };
      }
      drawTo({ dot, draws }, at2) {
        let [x4, y5] = this.dotNear(at2);
        for (; apart2(at2, [x4, y5]) <= SNAP && apart2(dot, [x4, y5]) > 0; ) {
          let [fromX, fromY] = dot;
          dot = Math.abs(x4 - fromX) >= Math.abs(y5 - fromY) ? [fromX + Math.sign(x4 - fromX), fromY] : [fromX, fromY + Math.sign(y5 - fromY)];
          let wall = this.wallNear([(fromX + dot[0]) / 2, (fromY + dot[1]) / 2]);
          if (!wall) continue;
          let sameStroke = draws !== void 0;
          draws ??= !hasWall(this.pencil.draft.plan, wall), this.pencil.setWall(wall, draws, sameStroke);
        }
        return { dot, at: at2, draws };
      }
      /** One finger pans, and two pinch as well. */
      moveSheet(event) {
        var _a3;
        let from = this.down.get(event.pointerId);
        if (!from) return;
        let { camera } = this.pencil, to = [event.clientX, event.clientY], other = (_a3 = [...this.down].find(([id]) => id !== event.pointerId)) == null ? void 0 : _a3[1];
        this.down.set(event.pointerId, to);
        let pixels = toScreen(event).a * this.down.size;
        if (camera.panBy((from[0] - to[0]) / pixels, (from[1] - to[1]) / pixels), !other) return;
        let [x4, y5] = this.inSquares(event, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
        camera.zoomBy(apart2(to, other) / (apart2(from, other) || 1), [x4 * 10, y5 * 10]);
      }
      inSquares(event, onScreen = [event.clientX, event.clientY]) {
        let { x: x4, y: y5 } = new DOMPoint(...onScreen).matrixTransform(toScreen(event).inverse()), { sight } = this.pencil.camera;
        return [(x4 + sight.x) / 10, (y5 + sight.y) / 10];
      }
      dotNear([x4, y5]) {
        let { width, height } = this.pencil.draft.plan;
        return [within(Math.round(x4), 0, width), within(Math.round(y5), 0, height)];
      }
      wallNear([x4, y5]) {
        let { plan } = this.pencil.draft, [column, fromTop] = [
          within(Math.floor(x4), 0, plan.width - 1),
          within(Math.floor(y5), 0, plan.height - 1)
        ], [right, down] = [x4 - column - 0.5, y5 - fromTop - 0.5], side = Math.abs(right) > Math.abs(down) ? right > 0 ? "E" : "W" : down > 0 ? "S" : "N";
        return wallAt(plan, squareAt(plan.height - 1 - fromTop, column), side);
      }
    }, apart2 = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]), toScreen = ({ currentTarget }) => {
      var _a3;
      return (_a3 = currentTarget.querySelector("svg")) == null ? void 0 : _a3.getScreenCTM();
    };
  }
});

// client/src/games/minotaur/editor/drawing/keys.ts
function drawByKey(pencil, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return !1;
  let { cursor, tool } = pencil, direction = ARROW_KEYS[event.key], chosen2 = [" ", "Enter"].includes(event.key) && tool !== "wall" && tool !== "move" && tool, figure = FIGURE_KEYS[event.key.toLowerCase()] ?? chosen2;
  if (direction) {
    let wall = wallAt(pencil.draft.plan, cursor, direction);
    event.shiftKey ? pencil.toggleWall(wall) : pencil.cursor = (wall == null ? void 0 : wall.find((square) => square !== cursor)) ?? cursor;
  } else if (figure) pencil.place(figure, cursor);
  else return !1;
  return pencil.camera.follow(centre2(pencil.cursor, pencil.draft.plan.height)), !0;
}
function cursorInWords({ cursor, draft: { plan } }) {
  let sides = DIRECTIONS.filter((side) => {
    let wall = wallAt(plan, cursor, side);
    return !wall || hasWall(plan, wall);
  }).map((side) => t2(`editor.side.${SIDES[side]}`)), figure = figureOn(plan, cursor) ?? "none";
  return t2("editor.cursor", { square: cursor, walls: sides.length, sides, figure });
}
var FIGURE_KEYS, SIDES, init_keys = __esm({
  "client/src/games/minotaur/editor/drawing/keys.ts"() {
    "use strict";
    init_words();
    init_geometry();
    init_plans();
    FIGURE_KEYS = { s: "start", t: "finish", m: "minotaur" }, SIDES = { N: "north", E: "east", S: "south", W: "west" };
  }
});

// client/src/games/minotaur/editor/drawing/drawing-sheet.tsx
function DrawingSheet({ pencil, next, under, children }) {
  let { draft } = pencil, fingers = A2(() => new Fingers(pencil), [pencil]), [spoken, speak] = s2(""), [byKeyboard, setByKeyboard] = s2(!1), onKey = (event) => {
    drawByKey(pencil, event) && (event.preventDefault(), event.stopPropagation(), speak(cursorInWords(pencil)));
  };
  return y2(() => listen(["keydown"], (event) => {
    setByKeyboard(!0), undoByKey(draft, event) && (event.preventDefault(), speak(cursorInWords(pencil)));
  }, !0), [pencil]), y2(() => (draft.catchUp(), listen(["storage", "pageshow"], draft.catchUp)), [pencil]), /* @__PURE__ */ a4(
    "div",
    {
      class: `drawing-sheet with-${pencil.tool}`,
      role: "application",
      tabIndex: 0,
      "aria-label": t2("editor.sheet"),
      "data-next": next || void 0,
      onPointerDown: (event) => {
        setByKeyboard(!1), fingers.press(event);
      },
      onPointerMove: fingers.drag,
      onPointerUp: fingers.lift,
      onPointerCancel: fingers.lift,
      onWheel: fingers.wheel,
      onKeyDown: onKey,
      children: [
        /* @__PURE__ */ a4(MazePicture, { plan: draft.plan, dots: !0, labels: !0, sight: pencil.camera.sight, under, children: [
          children,
          byKeyboard && /* @__PURE__ */ a4("path", { class: "cursor", d: squaresPath([pencil.cursor], draft.plan.height) }),
          pencil.tool === "wall" && /* @__PURE__ */ a4(Nib, { fingers })
        ] }),
        /* @__PURE__ */ a4("span", { class: "unseen", "aria-live": "polite", children: spoken })
      ]
    }
  );
}
function Nib({ fingers }) {
  let stroke = fingers.stroke.value;
  if (!stroke) return null;
  let [dot, at2] = [stroke.dot, stroke.at].map(([x4, y5]) => [x4 * 10, y5 * 10]);
  return /* @__PURE__ */ a4("g", { class: `nib ${stroke.draws === !1 ? "erasing" : ""}`, children: [
    /* @__PURE__ */ a4("path", { d: `M${dot}L${at2}` }),
    /* @__PURE__ */ a4("circle", { cx: dot[0], cy: dot[1], r: "1.7" })
  ] });
}
var init_drawing_sheet = __esm({
  "client/src/games/minotaur/editor/drawing/drawing-sheet.tsx"() {
    "use strict";
    init_drawing();
    init_hooks();
    init_words();
    init_draft_history();
    init_listen();
    init_geometry();
    init_maze_picture();
    init_fingers();
    init_keys();
    init_jsxRuntime();
  }
});

// client/src/ui/drafts/undo-redo.tsx
var UndoRedo, init_undo_redo = __esm({
  "client/src/ui/drafts/undo-redo.tsx"() {
    "use strict";
    init_words();
    init_button2();
    init_jsxRuntime();
    UndoRedo = ({ draft }) => /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "undo",
          label: t2("ui.undo"),
          repeats: !0,
          disabled: !draft.canUndo,
          onPress: draft.undo
        }
      ),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "redo",
          label: t2("editor.redo"),
          repeats: !0,
          disabled: !draft.canRedo,
          onPress: draft.redo
        }
      )
    ] });
  }
});

// client/src/games/minotaur/editor/drawing/tools.tsx
function Tools({ pencil, tools, wanted: wanted2 = [] }) {
  let { draft } = pencil;
  return /* @__PURE__ */ a4("div", { role: "group", class: "pencil-tools", "aria-label": t2("editor.tools"), children: [
    tools.map((tool) => /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        class: `tool ${wanted2.includes(tool) ? "wanted" : ""}`,
        pressed: pencil.tool === tool,
        onPress: () => pencil.choose(tool),
        children: [
          tool === "wall" ? /* @__PURE__ */ a4(Icon, { name: "pencil" }) : /* @__PURE__ */ a4(Figure, { name: FIGURES2[tool] }),
          /* @__PURE__ */ a4("span", { children: t2(`editor.tool.${tool}`) })
        ]
      },
      tool
    )),
    /* @__PURE__ */ a4(UndoRedo, { draft })
  ] });
}
function Zoom({ pencil }) {
  let { camera, tool } = pencil;
  return camera.needed ? /* @__PURE__ */ a4("div", { class: "pencil-zoom", children: [
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "move",
        label: t2("editor.tool.move"),
        pressed: tool === "move",
        onPress: () => pencil.choose(tool === "move" ? "wall" : "move")
      }
    ),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "minus",
        label: t2("editor.zoom-out"),
        repeats: !0,
        onPress: () => camera.zoomBy(1 / ZOOM_STEP)
      }
    ),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "plus",
        label: t2("editor.zoom-in"),
        repeats: !0,
        onPress: () => camera.zoomBy(ZOOM_STEP)
      }
    )
  ] }) : null;
}
var FIGURES2, ZOOM_STEP, hintFor, init_tools2 = __esm({
  "client/src/games/minotaur/editor/drawing/tools.tsx"() {
    "use strict";
    init_drawing();
    init_art2();
    init_words();
    init_button2();
    init_undo_redo();
    init_jsxRuntime();
    FIGURES2 = { start: "clew", finish: "treasure", minotaur: "minotaur-token" }, ZOOM_STEP = 1.7;
    hintFor = ({ tool, camera }) => tool === "wall" && camera.needed && camera.showsAll ? t2("editor.hint.zoom") : t2(`editor.hint.${tool}`);
  }
});

// client/src/games/minotaur/editor/library/library.css
var init_library = __esm({
  "client/src/games/minotaur/editor/library/library.css"() {
  }
});

// client/src/games/minotaur/editor/library/glint-switch.tsx
var GlintSwitch, init_glint_switch = __esm({
  "client/src/games/minotaur/editor/library/glint-switch.tsx"() {
    "use strict";
    init_words();
    init_fields2();
    init_jsxRuntime();
    GlintSwitch = ({ editor }) => /* @__PURE__ */ a4(Toggle, { label: t2("minotaur.options.glint"), value: !!editor.rules.glint, onChange: editor.chooseGlint });
  }
});

// client/src/games/minotaur/editor/library/as-text.ts
function asText(plan) {
  let walls = new Set(plan.walls.map(String)), shut = (square, side) => {
    let wall = wallAt(plan, square, side);
    return !wall || walls.has(String(wall));
  }, marks = (square) => {
    let held = [
      plan.start === square && "S",
      plan.finish === square && "F",
      plan.minotaurs.includes(square) && "M"
    ].filter(Boolean).join("");
    return (held.length === 1 ? ` ${held}` : held).padEnd(3);
  }, lines3 = [`+${"---+".repeat(plan.width)}`];
  for (let row = plan.height - 1; row >= 0; row--) {
    let squares = Array.from({ length: plan.width }, (_5, column) => squareAt(row, column));
    lines3.push(`|${squares.map((square) => marks(square) + (shut(square, "E") ? "|" : " ")).join("")}`), lines3.push(`+${squares.map((square) => shut(square, "S") ? "---+" : "   +").join("")}`);
  }
  return lines3.join(`
`);
}
var init_as_text = __esm({
  "client/src/games/minotaur/editor/library/as-text.ts"() {
    "use strict";
    init_geometry();
    init_plans();
  }
});

// client/src/games/minotaur/editor/library/import-export.tsx
function ImportExport({ editor }) {
  let [typed2, setTyped] = s2(null), drawing = asText(editor.draft.plan) + (editor.rules.glint ? `
${GLINT_LINE}` : ""), read2 = async (file) => {
    let { note_messages, ...maze } = await api(
      "minotaur/read",
      file
    );
    editor.load(maze), closeAllDialogs(), note_messages.length > 0 ? toast(note_messages.map((note) => worded(note)).join(" ")) : clearToast();
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.text.how") }),
    /* @__PURE__ */ a4(
      "textarea",
      {
        class: "maze-text",
        "aria-label": t2("editor.text.label"),
        dir: "ltr",
        wrap: "off",
        spellcheck: !1,
        autocapitalize: "off",
        value: typed2 ?? drawing,
        onInput: (event) => setTyped(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { look: "primary", onPress: () => read2(new Blob([typed2 ?? drawing])), children: t2("editor.text.read") }),
      /* @__PURE__ */ a4(FilePicker, { label: t2("editor.text.open"), onPick: read2 }),
      /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => saveFile(new Blob([`${drawing}
`]), "maze.txt"), children: t2("editor.text.save") })
    ] })
  ] });
}
var GLINT_LINE, init_import_export = __esm({
  "client/src/games/minotaur/editor/library/import-export.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_api();
    init_button2();
    init_fields2();
    init_dialog2();
    init_toast2();
    init_as_text();
    init_jsxRuntime();
    GLINT_LINE = "House rule: glint";
  }
});

// client/src/ui/printing.tsx
function PartPicker(props) {
  let choices = props.parts.map((part) => [part, t2("kit.part-name", { part })]);
  return /* @__PURE__ */ a4(Select, { label: t2("kit.part"), choices, value: props.value, onChange: props.onChange });
}
function KitDownload({ game, order: order2 }) {
  let [paper, setPaper] = s2(USUAL_PAPER), [making, setMaking] = s2(!1), fetchKit = () => {
    let query = new URLSearchParams(Object.entries({ ...order2, paper }).map((pair) => pair.map(String))), name = [game, order2.part, paper].filter(Boolean).join("-");
    return setMaking(!0), download(`kits/${game}?${query}`, `${name}.pdf`).finally(() => setMaking(!1));
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t2("kit.paper"),
        choices: [
          ["a4", t2("kit.a4")],
          ["letter", t2("kit.letter")]
        ],
        value: paper,
        onChange: setPaper
      }
    ),
    !PRINTABLE.test(languageName(LANGUAGE)) && /* @__PURE__ */ a4("p", { class: "note", children: t2("kit.in-english") }),
    /* @__PURE__ */ a4(Button, { look: "primary", icon: "download", onPress: fetchKit, children: making ? t2("kit.making") : t2("kit.download") })
  ] });
}
function PrintKept({ kind, kept: kept2, disabled }) {
  let label = t2("kit.print", { name: kept2.name }).trim();
  return /* @__PURE__ */ a4(Button, { look: "quiet", class: "print-kept", icon: "print", label, disabled, onPress: () => openDialog(label, () => /* @__PURE__ */ a4(KeptKit, { kind, kept: kept2 })) });
}
function KeptKit({ kind, kept: kept2 }) {
  let parts = kind === "maze" ? ["mazes", "maps", "keys", ""] : ["boards", ""], [part, setPart] = s2(parts[0]);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(PartPicker, { parts, value: part, onChange: setPart }),
    /* @__PURE__ */ a4(KitDownload, { game: kind === "maze" ? "minotaur" : "enigma", order: { [kind]: kept2.key, part } })
  ] });
}
var USUAL_PAPER, PRINTABLE, init_printing = __esm({
  "client/src/ui/printing.tsx"() {
    "use strict";
    init_hooks();
    init_languages();
    init_words();
    init_api();
    init_button2();
    init_fields2();
    init_dialog2();
    init_jsxRuntime();
    USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4", PRINTABLE = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
  }
});

// client/src/games/minotaur/editor/library/my-mazes.tsx
function MyMazes({ editor, keeper }) {
  let [mazes, setMazes] = s2(null), [trouble, setTrouble] = s2(""), list = () => api("minotaur/kept").then(setMazes, (error) => setTrouble(error.message));
  y2(() => {
    list();
  }, []);
  let keep = async ({ glint, ...maze }) => (setMazes(await api("minotaur/kept", { ...maze, house_rules: { glint } })), !0), remove = async ({ key, ...maze }) => {
    await api("minotaur/forget", { key }), setMazes((known) => (known == null ? void 0 : known.filter((each) => each.key !== key)) ?? null), toast(t2("editor.kept.removed", { name: maze.name }), () => keep(maze));
  }, open2 = (maze) => {
    editor.load(maze), closeAllDialogs();
  }, shown2 = mazes == null ? void 0 : mazes.filter(
    (maze) => !keeper || (maze.keeper ? maze.keeper === keeper.name : keeper.ownsDevice)
  );
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Entry,
      {
        label: t2("editor.kept.name"),
        verb: t2("editor.kept.keep"),
        input: { maxLength: LONGEST_NAME3 },
        onSubmit: (name) => keep({ name, plan: editor.draft.plan, keeper: (keeper == null ? void 0 : keeper.name) ?? "", glint: !!editor.rules.glint })
      }
    ),
    keeper && /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.kept.only-yours", { name: keeper.name }) }),
    !shown2 && /* @__PURE__ */ a4("p", { class: "note", children: trouble || t2("editor.kept.loading") }),
    !shown2 && trouble && /* @__PURE__ */ a4(Button, { onPress: list, children: t2("editor.kept.again") }),
    (shown2 == null ? void 0 : shown2.length) === 0 && /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.kept.none") }),
    /* @__PURE__ */ a4("ul", { class: "kept-mazes bare-list", children: shown2 == null ? void 0 : shown2.map((maze) => /* @__PURE__ */ a4("li", { children: [
      /* @__PURE__ */ a4(Button, { look: "quiet", class: "kept-maze", onPress: () => open2(maze), children: [
        /* @__PURE__ */ a4("span", { class: "kept-picture", children: /* @__PURE__ */ a4(MazePicture, { plan: maze.plan }) }),
        /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: maze.name }),
        /* @__PURE__ */ a4("span", { class: "note", children: t2(maze.glint ? "editor.kept.size-with-glint" : "editor.kept.size", {
          width: maze.plan.width,
          height: maze.plan.height
        }) })
      ] }),
      /* @__PURE__ */ a4(PrintKept, { kind: "maze", kept: maze }),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "trash",
          label: t2("editor.kept.remove", { name: maze.name }),
          onPress: () => remove(maze)
        }
      )
    ] }, maze.key)) })
  ] });
}
var LONGEST_NAME3, init_my_mazes = __esm({
  "client/src/games/minotaur/editor/library/my-mazes.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_api();
    init_button2();
    init_fields2();
    init_dialog2();
    init_printing();
    init_toast2();
    init_maze_picture();
    init_jsxRuntime();
    LONGEST_NAME3 = 60;
  }
});

// client/src/games/minotaur/editor/library/other-mazes.tsx
function OtherMazes({ editor, keeper }) {
  let { draft } = editor, onTheSheet = (action) => () => (closeAllDialogs(), action()), openKept = () => openDialog(t2("editor.kept.title"), () => /* @__PURE__ */ a4(MyMazes, { editor, keeper }), !0), openText = () => openDialog(t2("editor.text.title"), () => /* @__PURE__ */ a4(ImportExport, { editor }), !0);
  return /* @__PURE__ */ a4("div", { class: "other-mazes", children: [
    /* @__PURE__ */ a4("div", { class: "other-mazes-row", children: [
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "maze", onPress: openKept, children: t2("editor.kept.title") }),
      /* @__PURE__ */ a4(Button, { look: "quiet", icon: "swap", onPress: openText, children: t2("editor.text.title") }),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "eraser",
          onPress: onTheSheet(() => draft.change((plan) => isBlank(plan) ? plan : blank(plan))),
          children: t2("editor.clear")
        }
      )
    ] }),
    /* @__PURE__ */ a4("div", { role: "group", class: "maze-levels", "aria-label": t2("editor.levels"), children: [
      /* @__PURE__ */ a4("span", { "aria-hidden": "true", children: t2("editor.levels") }),
      levels().map(([level, name]) => /* @__PURE__ */ a4(Button, { look: "quiet", onPress: onTheSheet(() => editor.generate(level)), children: name }, level))
    ] }),
    editor.setting.anySize && /* @__PURE__ */ a4("div", { class: "other-mazes-row", children: ["width", "height"].map((side) => /* @__PURE__ */ a4(
      Select,
      {
        label: t2(`editor.size.${side}`),
        choices: numbers(SIDES2.least, SIDES2.most),
        value: draft.plan[side],
        onChange: (squares) => draft.change((plan) => resized(plan, { ...plan, [side]: squares }))
      },
      side
    )) }),
    !editor.setting.rules && /* @__PURE__ */ a4(GlintSwitch, { editor })
  ] });
}
var SIDES2, init_other_mazes = __esm({
  "client/src/games/minotaur/editor/library/other-mazes.tsx"() {
    "use strict";
    init_library();
    init_words();
    init_button2();
    init_choices();
    init_fields2();
    init_dialog2();
    init_plans();
    init_glint_switch();
    init_import_export();
    init_my_mazes();
    init_jsxRuntime();
    SIDES2 = { least: 5, most: 32 };
  }
});

// client/src/games/minotaur/editor/verdict.css
var init_verdict2 = __esm({
  "client/src/games/minotaur/editor/verdict.css"() {
  }
});

// client/src/games/minotaur/editor/meter.css
var init_meter = __esm({
  "client/src/games/minotaur/editor/meter.css"() {
  }
});

// client/src/games/minotaur/editor/meter.tsx
function Meter({ checker: { rating, measured } }) {
  let guards = measured && (rating == null ? void 0 : rating.guards) || [];
  return /* @__PURE__ */ a4("div", { class: `maze-meter card-face ${measured ? "" : "stale"}`, children: [
    /* @__PURE__ */ a4(Figure, { name: "minotaur" }),
    /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4("h2", { children: t2("editor.meter.title") }),
      /* @__PURE__ */ a4("div", { class: "danger", children: /* @__PURE__ */ a4("i", { style: { transform: `scaleX(${(rating == null ? void 0 : rating.knocked_out) ?? 0})` } }) }),
      /* @__PURE__ */ a4("p", { children: rating ? reading(rating) : t2("editor.meter.waiting") }),
      guards.length > 0 && /* @__PURE__ */ a4("p", { children: t2("editor.meter.guards", { count: guards.length, squares: guards }) }),
      rating && /* @__PURE__ */ a4("p", { class: "note", children: t2("editor.meter.method", { runs: rating.runs }) })
    ] })
  ] });
}
var reading, init_meter2 = __esm({
  "client/src/games/minotaur/editor/meter.tsx"() {
    "use strict";
    init_meter();
    init_art2();
    init_formats();
    init_words();
    init_jsxRuntime();
    reading = ({ mean_turns, knocked_out }) => t2("editor.meter.reading", { turns: Math.round(mean_turns ?? 0), chance: percent(knocked_out) });
  }
});

// client/src/games/minotaur/editor/verdict.tsx
function findingsOf({ problems, legal, offline }) {
  return problems.length > 0 ? problems.map(found) : legal ? [{ kind: "legal", text: t2("editor.legal") }] : [{ kind: "unknown", text: offline ? t2("editor.offline") : t2("editor.checking") }];
}
function Verdict2({ editor }) {
  let { checker } = editor, [first, ...others] = findingsOf(checker), rating = checker.problems.length === 0 && checker.rating;
  return /* @__PURE__ */ a4("div", { class: "maze-verdict", children: [
    /* @__PURE__ */ a4("button", { type: "button", "aria-haspopup": "dialog", onClick: () => openDialog(t2("editor.report"), () => /* @__PURE__ */ a4(Report, { editor })), children: [
      /* @__PURE__ */ a4(Sign, { kind: first.kind }),
      /* @__PURE__ */ a4("span", { class: `verdict-words ${first.text.length > LONG ? "long" : ""}`, children: [
        /* @__PURE__ */ a4("b", { children: first.text }),
        rating && /* @__PURE__ */ a4("span", { class: checker.measured ? "" : "stale", children: reading(rating) }),
        others.length > 0 && /* @__PURE__ */ a4("span", { children: t2("editor.more-problems", { count: others.length }) })
      ] }),
      checker.problems.length === 0 && /* @__PURE__ */ a4(Icon, { name: "up" })
    ] }),
    /* @__PURE__ */ a4(Fix, { editor }),
    /* @__PURE__ */ a4(Spoken, { checker })
  ] });
}
function Report({ editor }) {
  let { checker } = editor;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it.
    /* @__PURE__ */ a4("section", { class: "maze-report", "aria-label": t2("editor.report"), tabIndex: 0, children: [
      /* @__PURE__ */ a4("div", { class: "findings", children: [
        /* @__PURE__ */ a4("ul", { class: "bare-list", children: findingsOf(checker).map(({ kind, text }) => /* @__PURE__ */ a4("li", { children: [
          /* @__PURE__ */ a4(Sign, { kind }),
          text
        ] }, text)) }),
        /* @__PURE__ */ a4(Fix, { editor })
      ] }),
      /* @__PURE__ */ a4(Meter, { checker }),
      /* @__PURE__ */ a4(Spoken, { checker })
    ] })
  );
}
var ICONS, LONG, found, Sign, Fix, Spoken, init_verdict3 = __esm({
  "client/src/games/minotaur/editor/verdict.tsx"() {
    "use strict";
    init_verdict2();
    init_art2();
    init_words();
    init_button2();
    init_dialog2();
    init_meter2();
    init_jsxRuntime();
    ICONS = { legal: "check", "to-do": "flag", broken: "cross", unknown: "clock" }, LONG = 80;
    found = ({ code, params }) => ({
      kind: code.startsWith("no-") ? "to-do" : "broken",
      text: worded({ code: `maze.problem.${code}`, params })
    }), Sign = ({ kind }) => /* @__PURE__ */ a4("span", { class: `finding-sign ${kind}`, children: /* @__PURE__ */ a4(Icon, { name: ICONS[kind] }) }), Fix = ({ editor }) => editor.checker.problems.length > 0 && /* @__PURE__ */ a4(Button, { class: "fix", onPress: editor.fix, children: editor.working.value === "fix" ? t2("editor.fixing") : t2("editor.fix") }), Spoken = ({ checker }) => /* @__PURE__ */ a4("span", { class: "unseen", role: "status", children: (checker.checked || checker.offline || checker.problems.length > 0) && findingsOf(checker)[0].text });
  }
});

// client/src/games/minotaur/editor/editor-parts.tsx
function EditorBoard({ editor: { pencil, checker, draft, rules: rules5 } }) {
  var _a3;
  let { plan } = draft, { problems } = checker;
  y2(() => checker.examine(plan), [checker, plan, rules5.glint]);
  let atFault = problems.flatMap(({ squares }) => squares), forced = problems.flatMap(({ steps }) => steps.map((step) => linePath(step, plan.height))), guards = checker.measured ? ((_a3 = checker.rating) == null ? void 0 : _a3.guards) ?? [] : [], under = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("path", { class: "at-fault", d: squaresPath(atFault, plan.height) }),
    /* @__PURE__ */ a4("path", { class: "forced", d: forced.join("") })
  ] });
  return /* @__PURE__ */ a4(DrawingSheet, { pencil, under, next: !checker.legal, children: guards.map((square) => /* @__PURE__ */ a4("circle", { class: "guard", r: "5.3", transform: `translate(${centre2(square, plan.height)})` }, square)) });
}
function EditorDock({
  editor,
  keeper,
  heading,
  badge,
  children
}) {
  let { pencil, draft, working } = editor, wanted2 = ["start", "finish"].filter((end) => !draft.plan[end]), openMore = () => openDialog(t2("editor.more"), () => /* @__PURE__ */ a4(OtherMazes, { editor, keeper }));
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: `editor-heading ${pencil.camera.needed ? "with-zoom" : ""}`, children: [
      badge,
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("h2", { class: "one-line", children: heading }),
        /* @__PURE__ */ a4("p", { class: "note", children: hintFor(pencil) })
      ] }),
      /* @__PURE__ */ a4(Zoom, { pencil })
    ] }),
    /* @__PURE__ */ a4(Tools, { pencil, tools: ["wall", "start", "finish", "minotaur"], wanted: wanted2 }),
    /* @__PURE__ */ a4("div", { class: "editor-actions", children: [
      !roomy.value && /* @__PURE__ */ a4(Button, { icon: "more", label: t2("editor.more"), onPress: openMore }),
      /* @__PURE__ */ a4(Button, { onPress: () => editor.generate(), children: working.value === "generate" ? t2("editor.generating") : t2("editor.generate") }),
      children
    ] })
  ] });
}
var ROOMY, roomy, EditorStrip, init_editor_parts = __esm({
  "client/src/games/minotaur/editor/editor-parts.tsx"() {
    "use strict";
    init_editor2();
    init_signals_module();
    init_hooks();
    init_words();
    init_button2();
    init_dialog2();
    init_geometry();
    init_drawing_sheet();
    init_tools2();
    init_other_mazes();
    init_verdict3();
    init_jsxRuntime();
    ROOMY = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 900px) and (min-height: 680px)"), roomy = y3(ROOMY.matches);
    ROOMY.addEventListener("change", () => {
      roomy.value = ROOMY.matches;
    });
    EditorStrip = ({ editor, keeper }) => roomy.value ? /* @__PURE__ */ a4("div", { class: "editor-side", children: [
      /* @__PURE__ */ a4(Report, { editor }),
      /* @__PURE__ */ a4(OtherMazes, { editor, keeper })
    ] }) : /* @__PURE__ */ a4(Verdict2, { editor });
  }
});

// client/src/games/minotaur/editor/table/cover.tsx
function useCover2(shared) {
  let [uncovered, setUncovered] = s2(!1);
  return d2(() => {
    if (!shared) return;
    let stopListening = onLeaving(() => {
      setUncovered(!1), closeAllDialogs(), clearToast();
    });
    return () => {
      stopListening(), clearToast();
    };
  }, [shared]), [shared && !uncovered, () => setUncovered(!0)];
}
function Cover({ table, designer, onUncover }) {
  let name = table.name(designer), board = /* @__PURE__ */ a4("div", { class: "design-poster card-face", children: [
    /* @__PURE__ */ a4(Meander, {}),
    /* @__PURE__ */ a4("div", { class: "design-cover", children: [
      /* @__PURE__ */ a4("span", { children: [
        /* @__PURE__ */ a4(Creature, { name: table.creature(designer) }),
        /* @__PURE__ */ a4(Icon, { name: "lock" })
      ] }),
      /* @__PURE__ */ a4("h2", { children: t2("editor.cover.pass", { name }) })
    ] }),
    /* @__PURE__ */ a4(Meander, {})
  ] });
  return /* @__PURE__ */ a4(Stage, { table, class: "designing", board, children: [
    /* @__PURE__ */ a4("p", { children: t2("editor.cover.look-away", { name: table.name(1 - designer) }) }),
    /* @__PURE__ */ a4(Button, { look: "primary", next: !0, onPress: onUncover, children: t2("editor.cover.uncover", { name }) })
  ] });
}
var init_cover2 = __esm({
  "client/src/games/minotaur/editor/table/cover.tsx"() {
    "use strict";
    init_hooks();
    init_art2();
    init_creature();
    init_words();
    init_stage2();
    init_button2();
    init_dialog2();
    init_listen();
    init_toast2();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/editor/table/server-draft.ts
function useServerDraft(table, action, plan) {
  let saver = A2(() => new Saver(), []), untouched = A2(() => isBlank(plan) && plan, []);
  y2(() => {
    if (plan === untouched && !saver.used) return;
    let short = ((table.view.step ?? table.lineup[action.seat]).time_left ?? Number.POSITIVE_INFINITY) - (performance.now() - table.receivedAt) < SHORT_CLOCK_MS;
    saver.save(() => table.saveDraft({ ...action, value: plan }), short ? 0 : SAVE_AFTER_MS);
  }, [plan, table.view.prompts[action.seat]]), y2(() => listen(["visibilitychange"], saver.flush), []), y2(() => () => saver.stop(), []);
}
var SAVE_AFTER_MS, SHORT_CLOCK_MS, Saver, init_server_draft = __esm({
  "client/src/games/minotaur/editor/table/server-draft.ts"() {
    "use strict";
    init_hooks();
    init_listen();
    init_plans();
    SAVE_AFTER_MS = 1e3, SHORT_CLOCK_MS = 1e4, Saver = class {
      constructor() {
        /** Whether it has been given anything to save. */
        this.used = !1;
        this.next = null;
        this.saving = !1;
        this.flush = async () => {
          let save = this.next;
          clearTimeout(this.timer), this.timer = void 0, !(!save || this.saving) && ([this.next, this.saving] = [null, !0], await save(), this.saving = !1, this.timer === void 0 && await this.flush());
        };
      }
      /** The delay counts from the first unsaved change, so drawing without a pause puts nothing off. */
      save(save, delay) {
        this.next = save, this.used = !0, delay === 0 ? this.flush() : this.timer ??= setTimeout(this.flush, delay);
      }
      stop() {
        this.next = null;
      }
    };
  }
});

// client/src/games/minotaur/editor/table/waiting.tsx
function Waiting2({ table }) {
  let { seat, keys, drawing } = table.play, names2 = drawing.flatMap((busy, place) => busy ? [table.name(place)] : []), poster = /* @__PURE__ */ a4("div", { class: "design-poster card-face", children: [
    /* @__PURE__ */ a4(Meander, {}),
    /* @__PURE__ */ a4(Designers, { table }),
    /* @__PURE__ */ a4(Meander, {})
  ] });
  return /* @__PURE__ */ a4(
    WaitingStage,
    {
      table,
      plan: seat === null ? null : keys[1 - seat],
      board: poster,
      strip: /* @__PURE__ */ a4(Designers, { table }),
      line: t2("editor.waiting.for", { names: names2 })
    }
  );
}
function WaitingStage({ table, plan, board, strip, line }) {
  let { take_back } = table.play, maze = plan && /* @__PURE__ */ a4("div", { class: "handed-in", children: /* @__PURE__ */ a4(MazePicture, { plan, labels: !0, label: t2("editor.waiting.your-maze") }) });
  return /* @__PURE__ */ a4(
    Stage,
    {
      table,
      class: `designing ${table.party ? "heats" : ""}`,
      board: maze ?? board,
      strip: maze && strip,
      children: [
        /* @__PURE__ */ a4("h2", { children: plan ? t2("editor.waiting.handed-in") : t2("editor.waiting.being-drawn") }),
        /* @__PURE__ */ a4("p", { children: line }),
        take_back && /* @__PURE__ */ a4(Button, { icon: "undo", onPress: () => table.act(take_back), children: t2("editor.waiting.take-back") })
      ]
    }
  );
}
var Designers, init_waiting = __esm({
  "client/src/games/minotaur/editor/table/waiting.tsx"() {
    "use strict";
    init_art2();
    init_creature();
    init_words();
    init_stage2();
    init_button2();
    init_maze_picture();
    init_jsxRuntime();
    Designers = ({ table }) => /* @__PURE__ */ a4("ul", { class: "designers bare-list", children: table.play.drawing.map((busy, place) => /* @__PURE__ */ a4("li", { class: busy ? "busy" : "", children: [
      /* @__PURE__ */ a4("span", { class: "explorer-badge", children: [
        /* @__PURE__ */ a4(Creature, { name: table.creature(place) }),
        /* @__PURE__ */ a4("span", { children: /* @__PURE__ */ a4(Icon, { name: busy ? "pencil" : "check" }) }, busy)
      ] }),
      /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: table.name(place) }),
      /* @__PURE__ */ a4("span", { class: "one-line", children: busy ? t2("editor.waiting.drawing") : t2("editor.waiting.ready") })
    ] }, place)) });
  }
});

// client/src/games/minotaur/editor/designing.tsx
function Designing({ table }) {
  let [action] = table.offers("design");
  if (!action) return /* @__PURE__ */ a4(Waiting2, { table });
  let explorer = 1 - action.seat, badge = /* @__PURE__ */ a4("span", { class: "explorer-badge", children: [
    /* @__PURE__ */ a4(Creature, { name: table.creature(explorer) }),
    !table.play.drawing[explorer] && /* @__PURE__ */ a4("span", { role: "img", "aria-label": t2("editor.other-is-ready", { name: table.name(explorer) }), children: /* @__PURE__ */ a4(Icon, { name: "check" }) })
  ] }), heading = t2("editor.draw-for", { name: table.name(explorer) });
  return /* @__PURE__ */ a4(Drawing2, { table, action, heading, badge }, action.seat);
}
function Drawing2({ table, action, heading, badge, guide: guide2 }) {
  let { play: play2, gameKey } = table, designer = action.seat, editor = A2(
    () => new Editor2({
      key: `${gameKey}:${designer}`,
      initial: play2.taken_back ?? blank(play2),
      rules: play2.rules
    }),
    []
  ), [covered2, uncover] = useCover2(table.shared);
  if (useServerDraft(table, action, editor.draft.plan), y2(
    () => () => {
      var _a3;
      let now = currentTable.peek();
      (now.gameKey !== gameKey || !((_a3 = now.play) != null && _a3.drawing[designer]) || now.play.outcome) && editor.draft.forget();
    },
    []
  ), covered2) return /* @__PURE__ */ a4(Cover, { table, designer, onUncover: uncover });
  let firstToSit = Math.min(...table.yours.map((seat) => seat.id)), keeper = table.shared ? { name: table.name(designer), ownsDevice: table.lineup[designer].id === firstToSit } : void 0, { legal } = editor.checker;
  return /* @__PURE__ */ a4(
    Stage,
    {
      table,
      class: "editing",
      guide: guide2,
      board: /* @__PURE__ */ a4(EditorBoard, { editor }),
      strip: /* @__PURE__ */ a4(EditorStrip, { editor, keeper }),
      children: /* @__PURE__ */ a4(EditorDock, { editor, keeper, badge, heading, children: /* @__PURE__ */ a4(
        Button,
        {
          look: "primary",
          disabled: !legal,
          next: legal,
          onPress: () => table.act({ ...action, value: editor.draft.plan }),
          children: t2("editor.hand-in")
        }
      ) })
    }
  );
}
var init_designing2 = __esm({
  "client/src/games/minotaur/editor/designing.tsx"() {
    "use strict";
    init_designing();
    init_hooks();
    init_art2();
    init_creature();
    init_words();
    init_stage2();
    init_table();
    init_button2();
    init_plans();
    init_editor();
    init_editor_parts();
    init_cover2();
    init_server_draft();
    init_waiting();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/party/parts/crowd.css
var init_crowd2 = __esm({
  "client/src/games/minotaur/party/parts/crowd.css"() {
  }
});

// client/src/games/minotaur/party/parts/crowd.tsx
function Drawers({ table, brief }) {
  let { drawing } = table.play, seats = seatsOf(table);
  brief && seats.length > BRIEF && seats.sort((one, other) => Number(drawing[other]) - Number(drawing[one]));
  let members = seats.map((seat) => ({
    seat,
    state: drawing[seat] ? "drawing" : "finished",
    words: t2("minotaur.heats.drawer", { name: table.name(seat), drawing: drawing[seat] }),
    badge: /* @__PURE__ */ a4(Icon, { name: drawing[seat] ? "pencil" : "check" })
  }));
  return /* @__PURE__ */ a4(Crowd, { table, brief, members });
}
function Runners({ table, brief }) {
  let all = runnersOf(table), others = all.filter(({ seat }) => seat !== table.play.seat), telling = () => [
    ...finishersOf(table).slice(0, BRIEF / 2),
    ...others.filter(({ state }) => state === "running")
  ], members = (brief ? others.length > BRIEF ? telling() : others : all).map((runner) => ({
    seat: runner.seat,
    state: runner.state,
    words: runnerInWords(table.name(runner.seat), runner),
    badge: runner.state === "unfinished" ? /* @__PURE__ */ a4(Icon, { name: "cross" }) : number(runner.turns),
    hop: runner.turns,
    detail: /* @__PURE__ */ a4($, { children: [
      runner.state === "finished" && /* @__PURE__ */ a4(Figure, { name: "treasure" }),
      /* @__PURE__ */ a4(Knocks, { count: runner.knockbacks })
    ] })
  }));
  return /* @__PURE__ */ a4(Crowd, { table, brief, members });
}
function Crowd({ table, brief, members }) {
  let shown2 = brief ? members.slice(0, BRIEF) : members, count2 = shown2.length;
  if (count2 === 0) return null;
  let columns = (shape) => Math.ceil(count2 / Math.max(1, Math.round(Math.sqrt(count2 / shape))));
  return /* @__PURE__ */ a4(
    "ul",
    {
      class: `crowd bare-list ${brief ? "brief" : count2 > 24 ? "many" : count2 > 9 ? "some" : "few"}`,
      style: { "--tall": columns(0.8), "--wide": columns(1.5), "--count": count2 },
      children: shown2.map(({ seat, state, words, badge, hop, detail }) => /* @__PURE__ */ a4("li", { class: `${state} ${seat === table.play.seat ? "own" : ""}`, children: [
        /* @__PURE__ */ a4("span", { class: "unseen", children: words }),
        /* @__PURE__ */ a4("div", { "aria-hidden": "true", children: [
          /* @__PURE__ */ a4("span", { class: "crowd-creature", children: /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }) }, hop),
          /* @__PURE__ */ a4("span", { class: "crowd-badge", children: badge }, state),
          /* @__PURE__ */ a4("span", { class: "crowd-detail", children: detail })
        ] }),
        /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", "aria-hidden": "true", children: table.name(seat) })
      ] }, seat))
    }
  );
}
var BRIEF, Knocks, init_crowd3 = __esm({
  "client/src/games/minotaur/party/parts/crowd.tsx"() {
    "use strict";
    init_crowd2();
    init_art2();
    init_creature();
    init_formats();
    init_words();
    init_table5();
    init_words5();
    init_jsxRuntime();
    BRIEF = 6;
    Knocks = ({ count: count2 }) => count2 > 0 && /* @__PURE__ */ a4("span", { class: "knocks", children: [
      /* @__PURE__ */ a4(Figure, { name: "minotaur-token" }),
      number(count2)
    ] }, count2);
  }
});

// client/src/games/minotaur/party/steps/draw.tsx
function Draw({ table }) {
  let [action] = table.offers("design");
  if (action) {
    let [heading, guide2] = [t2("minotaur.heats.draw-for-all"), t2("minotaur.heats.teach.draw")];
    return /* @__PURE__ */ a4(Drawing2, { table, action, heading, badge: null, guide: guide2 });
  }
  return /* @__PURE__ */ a4(
    WaitingStage,
    {
      table,
      plan: table.play.own_maze,
      board: /* @__PURE__ */ a4(Drawers, { table }),
      strip: /* @__PURE__ */ a4(Drawers, { table, brief: !0 }),
      line: stillDrawing(table)
    }
  );
}
function DrawTv({ table }) {
  return /* @__PURE__ */ a4(TvStage, { table, class: "heats", boards: /* @__PURE__ */ a4(Drawers, { table }), children: [
    /* @__PURE__ */ a4("div", { class: "heat-poster card-face", children: [
      /* @__PURE__ */ a4("h2", { children: t2("minotaur.heats.draw") }),
      /* @__PURE__ */ a4("p", { children: t2("minotaur.heats.teach.draw-tv") }),
      /* @__PURE__ */ a4("div", { class: "heat-poster-art", children: /* @__PURE__ */ a4(Figure, { name: "minotaur" }) })
    ] }),
    /* @__PURE__ */ a4("p", { class: "lead", children: stillDrawing(table) })
  ] });
}
var stillDrawing, init_draw = __esm({
  "client/src/games/minotaur/party/steps/draw.tsx"() {
    "use strict";
    init_poster2();
    init_art2();
    init_words();
    init_tv_stage();
    init_designing2();
    init_waiting();
    init_crowd3();
    init_jsxRuntime();
    stillDrawing = ({ play: play2 }) => t2("minotaur.heats.still-drawing", { drawing: play2.drawing.filter(Boolean).length });
  }
});

// client/src/games/minotaur/party/parts/heading.css
var init_heading2 = __esm({
  "client/src/games/minotaur/party/parts/heading.css"() {
  }
});

// client/src/games/minotaur/party/parts/heading.tsx
function HeatHeading({ table }) {
  let designer = designerOf(table);
  return /* @__PURE__ */ a4("div", { class: "heat-heading", children: [
    designer === null ? /* @__PURE__ */ a4(Figure, { name: "clew" }) : /* @__PURE__ */ a4(Creature, { name: table.creature(designer) }),
    /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4("p", { children: heatNumber(table) }),
      /* @__PURE__ */ a4("h2", { children: whoseMaze(table) })
    ] })
  ] });
}
var init_heading3 = __esm({
  "client/src/games/minotaur/party/parts/heading.tsx"() {
    "use strict";
    init_heading2();
    init_art2();
    init_creature();
    init_table5();
    init_words5();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/party/parts/ranking.css
var init_ranking = __esm({
  "client/src/games/minotaur/party/parts/ranking.css"() {
  }
});

// client/src/games/minotaur/party/parts/ranking.tsx
function Ranking({ table, order: order2, cells }) {
  let own = table.play.seat, rows = Math.min(table.lineup.length, table.onTv ? MOST.tv : MOST.phone), shown2 = order2.slice(0, rows);
  return own !== null && order2.indexOf(own) >= rows && (shown2[rows - 1] = own), /* @__PURE__ */ a4("ul", { class: "ranking bare-list", style: { "--rows": rows }, children: seatsOf(table).filter((seat) => shown2.includes(seat)).map((seat) => {
    let [before, after] = cells(seat);
    return /* @__PURE__ */ a4("li", { class: seat === own ? "own" : "", style: { "--row": shown2.indexOf(seat) }, children: [
      before && /* @__PURE__ */ a4("span", { class: "ranking-place", children: before }),
      /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }),
      /* @__PURE__ */ a4("span", { class: "one-line", dir: "auto", children: table.name(seat) }),
      after
    ] }, seat);
  }) });
}
var MOST, init_ranking2 = __esm({
  "client/src/games/minotaur/party/parts/ranking.tsx"() {
    "use strict";
    init_ranking();
    init_creature();
    init_table5();
    init_jsxRuntime();
    MOST = { phone: 6, tv: 10 };
  }
});

// client/src/games/minotaur/play/dock/compass.css
var init_compass = __esm({
  "client/src/games/minotaur/play/dock/compass.css"() {
  }
});

// client/src/games/minotaur/play/read-out.ts
function beyond(map, side, pencil) {
  let here = squareOf2(map);
  if (!openSides(map, here).includes(side)) return "wall";
  if (pencil) return "open";
  let onward = beside(here, side);
  return isGuarded(map, onward) ? "minotaur" : onward in map.seen ? "explored" : "untried";
}
function compassInWords({ play: play2 }, seat) {
  let map = play2.maps[seat], sides = DIRECTIONS.map(
    (side) => t2("minotaur.read.side", { side, what: beyond(map, side, play2.rules.pencil) })
  );
  return [t2("minotaur.read.compass", { square: squareOf2(map), sides, steps: map.steps_left }), ...glintInWords(map, squareOf2(map), "minotaur.glint.here")].join(" ");
}
function glintInWords({ glint }, square, key) {
  return square in glint ? [t2(key, { steps: glint[square] })] : [];
}
function legsOf(way) {
  return (way.join("").match(/(.)\1*/g) ?? []).map((leg) => t2("minotaur.read.leg", { steps: leg.length, side: leg[0] }));
}
function openingsInWords(map) {
  let safe = safeWays(map), openings = [...knownWays(map)].filter(([square]) => !(square in map.seen)), nearest2 = openings.slice(0, MOST_OPENINGS).flatMap(([square, way]) => [
    t2("minotaur.read.opening", { square, way: legsOf(way), safe: safe.has(square) }),
    ...glintInWords(map, way.slice(0, -1).reduce(beside, squareOf2(map)), "minotaur.glint.before-opening")
  ]);
  return [t2("minotaur.read.openings", { count: openings.length }), ...nearest2].join(" ");
}
function warmestInWords(map) {
  return Object.entries(map.glint).sort(([, one], [, other]) => one - other).slice(0, MOST_WARM_SQUARES).map(([square, steps]) => t2("minotaur.glint.square", { square, steps })).join(" ");
}
function minotaursInWords(map) {
  let ways = knownWays(map), each = map.minotaurs.map(
    (square) => square === squareOf2(map) ? t2("minotaur.read.minotaur-here", { square }) : t2("minotaur.read.minotaur", {
      square,
      way: legsOf(ways.get(square) ?? []),
      guards: isGuarded(map, square)
    })
  );
  return [t2("minotaur.read.minotaurs", { count: each.length }), ...each].join(" ");
}
function standingsInWords(table, seat) {
  let { maps, rules: rules5 } = table.play, runs = maps.map(
    (map, place) => t2("minotaur.read.standing", {
      name: table.name(place),
      standing: standingOf(table, place),
      left: rules5.knockback_limit - map.knockbacks
    })
  ), square = maps[seat].finish;
  return [...runs, square ? t2("minotaur.read.treasure", { square }) : ""].join(" ").trim();
}
function questionsFor(table, seat, standings = () => standingsInWords(table, seat)) {
  let map = table.play.maps[seat], remembered = [
    { label: t2("minotaur.read.ask-openings"), answer: () => openingsInWords(map) },
    { label: t2("minotaur.read.ask-minotaurs"), answer: () => minotaursInWords(map) },
    ...table.play.rules.glint ? [{ label: t2("minotaur.glint.ask"), answer: () => warmestInWords(map) }] : []
  ];
  return [
    { label: t2("minotaur.read.ask-compass"), answer: () => compassInWords(table, seat) },
    ...table.play.rules.pencil ? [] : remembered,
    { label: t2("minotaur.read.ask-standings"), answer: standings }
  ];
}
var MOST_OPENINGS, MOST_WARM_SQUARES, init_read_out = __esm({
  "client/src/games/minotaur/play/read-out.ts"() {
    "use strict";
    init_words();
    init_geometry();
    init_ways();
    init_words4();
    MOST_OPENINGS = 4, MOST_WARM_SQUARES = 6;
  }
});

// client/src/games/minotaur/play/dock/glint-gauge.css
var init_glint_gauge = __esm({
  "client/src/games/minotaur/play/dock/glint-gauge.css"() {
  }
});

// client/src/games/minotaur/sheet/glint.css
var init_glint = __esm({
  "client/src/games/minotaur/sheet/glint.css"() {
  }
});

// client/src/games/minotaur/sheet/glint.tsx
function Warmth({ map, size }) {
  let squares = glinting(map);
  if (squares.length === 0) return null;
  let floor = (chill) => squares.filter((square) => chillOf(map.glint[square], size) === chill);
  return /* @__PURE__ */ a4("g", { class: "warmth", children: CHILLS.map((chill) => /* @__PURE__ */ a4("path", { class: `chill-${chill}`, d: squaresPath(floor(chill), size.height) }, chill)) });
}
function GlintBeads({ map, size }) {
  let taken = [map.thread[0], squareOf2(map), ...map.minotaurs];
  return /* @__PURE__ */ a4($, { children: glinting(map).filter((square) => square !== map.finish).map((square) => {
    let steps = map.glint[square], aside = taken.includes(square) ? " translate(2.9 -2.9) scale(0.8)" : "";
    return /* @__PURE__ */ a4(
      "g",
      {
        class: `glint-bead chill-${chillOf(steps, size)}`,
        transform: `translate(${centre2(square, size.height)})${aside}`,
        children: [
          /* @__PURE__ */ a4("circle", { r: "2.9" }),
          /* @__PURE__ */ a4("text", { dy: "0.36em", "font-size": steps > 9 ? 3.6 : 4.4, children: steps })
        ]
      },
      square
    );
  }) });
}
var CHILLS, chillOf, glinting, init_glint2 = __esm({
  "client/src/games/minotaur/sheet/glint.tsx"() {
    "use strict";
    init_glint();
    init_ways();
    init_geometry();
    init_jsxRuntime();
    CHILLS = [0, 1, 2, 3, 4], chillOf = (steps, { width, height }) => Math.min(4, Math.floor(9 * Math.max(0, steps - 1) / (width + height))), glinting = ({ seen, glint }) => Object.keys(seen).filter((square) => square in glint);
  }
});

// client/src/games/minotaur/play/dock/glint-gauge.tsx
function GlintGauge({ steps, size, walking }) {
  let shown2 = _2({ steps, trend: "none" });
  shown2.current.steps !== steps && (shown2.current = { steps, trend: trendOf(shown2.current.steps, steps) });
  let { trend } = shown2.current, heard2 = _2(steps);
  return y2(() => {
    walking || heard2.current === steps || (announce(t2("minotaur.glint.changed", { trend: trendOf(heard2.current, steps), steps })), heard2.current = steps);
  }, [steps, walking]), /* @__PURE__ */ a4(
    "div",
    {
      class: `glint-gauge chill-${chillOf(steps, size)}`,
      role: "img",
      "aria-label": t2("minotaur.glint.here", { steps }),
      children: [
        /* @__PURE__ */ a4("b", { children: number(steps) }, steps),
        /* @__PURE__ */ a4("span", { "data-trend": trend, children: t2("minotaur.glint.trend", { trend }) })
      ]
    }
  );
}
var trendOf, init_glint_gauge2 = __esm({
  "client/src/games/minotaur/play/dock/glint-gauge.tsx"() {
    "use strict";
    init_glint_gauge();
    init_hooks();
    init_formats();
    init_words();
    init_announce();
    init_glint2();
    init_jsxRuntime();
    trendOf = (before, steps) => steps < before ? "warmer" : steps > before ? "colder" : "none";
  }
});

// client/src/games/minotaur/play/dock/compass.tsx
function Compass({ table, seat, walker, live }) {
  var _a3;
  let map = table.play.maps[seat], { pencil } = table.play.rules, promising = pencil ? [] : promisingSides(map), next = live && map.stage === "step" && (promising[0] ?? ((_a3 = table.offers("step")[0]) == null ? void 0 : _a3.value)), middle = _2(null), glint = map.glint[map.thread[map.thread.length - 1]], bump = walker.bump.value;
  return y2(() => {
    var _a4;
    if (!bump || still()) return;
    let [x4, y5] = HEADINGS[bump.side].map((heading) => heading * 14);
    (_a4 = middle.current) == null || _a4.animate({ transform: ["none", `translate(${x4}px,${y5}px)`, "none"] }, 180);
  }, [bump]), /* @__PURE__ */ a4(
    "div",
    {
      role: "group",
      class: `compass ${live ? "live" : ""}`,
      "aria-label": t2("minotaur.play.compass"),
      "data-walks": !0,
      children: [
        DIRECTIONS.map((side) => {
          let what = beyond(map, side, pencil);
          return /* @__PURE__ */ a4(
            "button",
            {
              type: "button",
              class: `compass-${side} ${what === "wall" ? "compass-wall" : "button"} ${promising.includes(side) || what === "open" ? "primary" : ""}`,
              "aria-label": t2(what === "wall" ? "minotaur.play.wall" : "minotaur.play.step", { side }),
              "aria-disabled": !live || what === "wall",
              "data-next": side === next || void 0,
              "data-repeats": !walker.walksOn || void 0,
              onClick: () => live && walker.step(side),
              children: what === "minotaur" ? /* @__PURE__ */ a4(Figure, { name: "minotaur-token" }) : what !== "wall" && t2("minotaur.play.point", { side })
            },
            side
          );
        }),
        table.play.rules.glint && /* @__PURE__ */ a4(GlintGauge, { steps: glint, size: table.play, walking: walker.going.value }, seat),
        /* @__PURE__ */ a4("div", { ref: middle, class: "compass-middle", children: /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }) })
      ]
    }
  );
}
var init_compass2 = __esm({
  "client/src/games/minotaur/play/dock/compass.tsx"() {
    "use strict";
    init_compass();
    init_hooks();
    init_art2();
    init_creature();
    init_words();
    init_preferences();
    init_geometry();
    init_ways();
    init_read_out();
    init_glint_gauge2();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/play/dock/knockbacks.css
var init_knockbacks = __esm({
  "client/src/games/minotaur/play/dock/knockbacks.css"() {
  }
});

// client/src/games/minotaur/play/dock/knockbacks.tsx
function Knockbacks({ table, seat }) {
  let limit = table.play.rules.knockback_limit, left = limit - table.play.maps[seat].knockbacks;
  return /* @__PURE__ */ a4("div", { class: "knockbacks", children: [
    limit <= MOST_DRAWN && /* @__PURE__ */ a4("div", { "data-many": limit > 10 || void 0, children: Array.from({ length: limit }, (_5, index) => /* @__PURE__ */ a4("i", { class: index < left ? "" : "spent" }, index)) }),
    /* @__PURE__ */ a4("p", { class: left <= 2 ? "warning" : "", children: t2("minotaur.play.knockbacks-left", { left }) })
  ] });
}
var MOST_DRAWN, init_knockbacks2 = __esm({
  "client/src/games/minotaur/play/dock/knockbacks.tsx"() {
    "use strict";
    init_knockbacks();
    init_words();
    init_jsxRuntime();
    MOST_DRAWN = 20;
  }
});

// client/src/games/minotaur/play/dock/docks.tsx
function TurnCount({ table, seat }) {
  let [turn, limit] = [turnOf(table, seat), table.play.rules.turn_limit];
  return /* @__PURE__ */ a4($, { children: limit ? t2("minotaur.play.turn-of", { turn, limit }) : t2("minotaur.play.turn", { turn }) });
}
function WalkDock({ table, seat, walker, ready }) {
  var _a3;
  let verb = (_a3 = table.play.actions[0]) == null ? void 0 : _a3.verb, other = table.play.maps[1 - seat], firstLine = table.shared && !underWay(other) && table.play.maps[seat].turns === 0 ? t2("minotaur.play.hand-over", { name: table.name(seat) }) : table.play.maps[seat].turns === 0 && (table.play.rules.pencil ? t2("minotaur.play.draw-it") : table.play.rules.glint && t2("minotaur.glint.first-line"));
  return /* @__PURE__ */ a4("div", { class: "walk-dock", "data-walking": walker.going.value || void 0, children: [
    /* @__PURE__ */ a4("div", { class: "walk-state", children: [
      /* @__PURE__ */ a4("h2", { class: "walk-turn", children: [
        table.shared && /* @__PURE__ */ a4("b", { class: "one-line", children: table.name(seat) }),
        /* @__PURE__ */ a4("span", { children: /* @__PURE__ */ a4(TurnCount, { table, seat }) })
      ] }),
      verb === "roll" && !walker.going.value ? /* @__PURE__ */ a4($, { children: [
        firstLine && /* @__PURE__ */ a4("p", { class: "walk-first-line", children: firstLine }),
        /* @__PURE__ */ a4(Button, { look: "primary", class: "walk-roll", next: !0, onPress: walker.throwDie, children: t2("minotaur.play.roll") })
      ] }) : verb ? /* @__PURE__ */ a4(
        Steps,
        {
          table,
          seat,
          hint: t2(walker.going.value ? "minotaur.play.tap-to-stop" : "minotaur.play.which-way")
        }
      ) : /* @__PURE__ */ a4(Waiting3, { table, seat: 1 - seat }),
      !firstLine && /* @__PURE__ */ a4(Knockbacks, { table, seat })
    ] }),
    /* @__PURE__ */ a4(Compass, { table, seat, walker, live: ready && walker.mayStep() })
  ] });
}
function Steps({ table, seat, hint }) {
  var _a3;
  let { roll, turns, stage, steps_left } = table.play.maps[seat], inTheAir = ((_a3 = table.sent(seat)) == null ? void 0 : _a3.verb) === "roll";
  return /* @__PURE__ */ a4("div", { class: "walk-steps", "data-moment": "roll", children: [
    /* @__PURE__ */ a4(Die, { sides: 4, face: inTheAir ? 0 : roll, throwKey: `${seat} ${turns}` }),
    /* @__PURE__ */ a4("p", { children: [
      /* @__PURE__ */ a4("b", { children: stage === "roll" ? t2("minotaur.play.rolling") : t2("minotaur.play.steps-left", { steps: steps_left }) }),
      hint && /* @__PURE__ */ a4("span", { children: hint })
    ] })
  ] });
}
function Waiting3({ table, seat }) {
  let { stage, roll, turns } = table.play.maps[seat];
  return /* @__PURE__ */ a4("div", { class: "walk-steps walk-waiting", children: [
    stage === "step" ? /* @__PURE__ */ a4(Die, { sides: 4, face: roll, throwKey: turns }) : /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }),
    /* @__PURE__ */ a4("p", { dir: "auto", children: t2(stage === "fight" ? "minotaur.play.fighting" : "minotaur.play.exploring", {
      name: table.name(seat)
    }) })
  ] });
}
function FightDock({ table, seat, walker }) {
  let inTheAir = !!table.sent(seat);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "fight-odds", children: [
      /* @__PURE__ */ a4(Die, { sides: 4, face: inTheAir ? 0 : 1 }),
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("b", { children: t2("minotaur.fight.to-get-by", { shared: table.shared, name: table.name(seat) }) }),
        /* @__PURE__ */ a4("p", { children: t2("minotaur.fight.odds") }),
        /* @__PURE__ */ a4(Knockbacks, { table, seat })
      ] })
    ] }),
    /* @__PURE__ */ a4(Button, { look: "primary", class: "fight-button", next: !0, onPress: walker.throwDie, children: t2("minotaur.fight.fight") })
  ] });
}
function WatchDock({ table, seat }) {
  let own = table.play.seat;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("h2", { class: "walk-turn", children: own === null ? /* @__PURE__ */ a4(TurnCount, { table, seat }) : t2("minotaur.play.your-run", { standing: standingOf(table, own) }) }),
    underWay(table.play.maps[seat]) ? /* @__PURE__ */ a4(Waiting3, { table, seat }) : /* @__PURE__ */ a4("p", { class: "walk-steps", children: t2("minotaur.play.rival", { name: table.name(seat), standing: standingOf(table, seat) }) }),
    /* @__PURE__ */ a4(Knockbacks, { table, seat })
  ] });
}
var init_docks = __esm({
  "client/src/games/minotaur/play/dock/docks.tsx"() {
    "use strict";
    init_creature();
    init_die2();
    init_words();
    init_button2();
    init_table4();
    init_ways();
    init_words4();
    init_compass2();
    init_knockbacks2();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/play/map/own-map.tsx
function usePencils(table) {
  let { width, height, rules: rules5, heat = "" } = table.play, pencilFor = (seat) => {
    let blank2 = { width, height, walls: [], start: null, finish: null, minotaurs: [] }, pencil = new Pencil(new Draft2(`${table.gameKey}:${seat}:map${heat}`, blank2));
    return pencil.camera.zoomBy(Math.max(width, height) / SPAN), pencil;
  };
  return A2(
    () => table.lineup.map(({ yours }, seat) => rules5.pencil && yours ? pencilFor(seat) : null),
    [table.lineup.map(({ yours }) => yours).join()]
  );
}
function OwnMap({ table, seat, pencil }) {
  let { height, maps } = table.play, { thread, finish } = maps[seat], here = squareOf2(maps[seat]);
  return y2(() => {
    pencil.cursor = here, pencil.camera.follow(centre2(here, height));
  }, [pencil, here]), /* @__PURE__ */ a4(DrawingSheet, { pencil, children: [
    /* @__PURE__ */ a4(Mark, { kind: "start", square: thread[0], rows: height }),
    finish && /* @__PURE__ */ a4(Mark, { kind: "treasure", square: finish, rows: height }),
    /* @__PURE__ */ a4(Piece, { square: here, rows: height, creature: table.creature(seat) })
  ] }, seat);
}
var SPAN, OwnMapTools, init_own_map = __esm({
  "client/src/games/minotaur/play/map/own-map.tsx"() {
    "use strict";
    init_hooks();
    init_draft();
    init_drawing_sheet();
    init_pencil();
    init_tools2();
    init_geometry();
    init_marks();
    init_ways();
    init_jsxRuntime();
    SPAN = 11;
    OwnMapTools = ({ pencil }) => /* @__PURE__ */ a4("div", { class: "own-map-tools", children: [
      /* @__PURE__ */ a4(Tools, { pencil, tools: ["wall", "minotaur"] }),
      /* @__PURE__ */ a4(Zoom, { pencil })
    ] });
  }
});

// client/src/games/minotaur/sheet/torchlit-map.css
var init_torchlit_map = __esm({
  "client/src/games/minotaur/sheet/torchlit-map.css"() {
  }
});

// client/src/games/minotaur/sheet/torchlit-map.tsx
function TorchlitMap({ size, map, creature, children, class: more = "", ...sheet }) {
  let rows = size.height, id = j2(), here = squareOf2(map), explored = A2(() => /* @__PURE__ */ a4(Explored, { map, size, spill: id }), [map.seen, here]), beads = A2(() => /* @__PURE__ */ a4(GlintBeads, { map, size }), [map.seen, here]), [x4, y5] = centre2(here, rows), { finish } = map, fighting = map.stage === "fight";
  return /* @__PURE__ */ a4(Sheet, { size, class: `torchlit ${more}`, ...sheet, children: [
    /* @__PURE__ */ a4("linearGradient", { id, x1: "0", y1: "1", x2: "0", y2: "0", children: [
      /* @__PURE__ */ a4("stop", { class: "spill-near" }),
      /* @__PURE__ */ a4("stop", { class: "spill-far", offset: "1" })
    ] }),
    /* @__PURE__ */ a4("radialGradient", { id: `${id}-glow`, children: [
      /* @__PURE__ */ a4("stop", { class: "spill-near" }),
      /* @__PURE__ */ a4("stop", { class: "spill-far", offset: "1" })
    ] }),
    /* @__PURE__ */ a4(
      "circle",
      {
        class: "torch-glow sheet-piece",
        r: 2.8 * 10,
        fill: `url(#${id}-glow)`,
        style: { transform: `translate(${x4}px,${y5}px)` }
      }
    ),
    /* @__PURE__ */ a4(Dots, { size }),
    explored,
    /* @__PURE__ */ a4(Thread, { squares: map.thread, rows }),
    children,
    /* @__PURE__ */ a4(Mark, { kind: "start", square: map.thread[0], rows }),
    finish && /* @__PURE__ */ a4(Mark, { kind: "treasure", square: finish, rows }),
    map.minotaurs.map((square) => /* @__PURE__ */ a4(
      Mark,
      {
        kind: "minotaur",
        square,
        rows,
        class: map.passed.includes(square) ? "passed" : ""
      },
      square
    )),
    /* @__PURE__ */ a4(
      Piece,
      {
        square: here,
        rows,
        creature,
        class: fighting || here === finish ? "sharing" : ""
      }
    ),
    beads
  ] });
}
function Explored({ map, size, spill }) {
  let rows = size.height, seen = Object.keys(map.seen), walls = seen.flatMap(
    (square) => DIRECTIONS.filter((side) => !map.seen[square].includes(side)).map((side) => sidePath(square, side, rows))
  ), half = 10 / 2;
  return /* @__PURE__ */ a4($, { children: [
    seen.flatMap(
      (square) => untriedSides(map, square).map((side) => /* @__PURE__ */ a4(
        "path",
        {
          class: "spill",
          d: `M${-half + 0.8} ${-half + 0.1}l-0.8 -6h${10}l-0.8 6z`,
          fill: `url(#${spill})`,
          transform: `translate(${centre2(square, rows)}) rotate(${90 * DIRECTIONS.indexOf(side)})`
        },
        square + side
      ))
    ),
    /* @__PURE__ */ a4("path", { class: "explored", d: squaresPath(seen, rows) }),
    ringsOfLight(map).map((squares, steps) => /* @__PURE__ */ a4("path", { class: "torchlight", opacity: 0.68 ** steps, d: squaresPath(squares, rows) }, steps)),
    /* @__PURE__ */ a4(Warmth, { map, size }),
    /* @__PURE__ */ a4(Walls, { d: [...new Set(walls)].join("") })
  ] });
}
function ringsOfLight(map) {
  let rings = [[squareOf2(map)]], lit = new Set(rings[0]);
  for (; rings.length <= REACH2; ) {
    let next = rings[rings.length - 1].flatMap(
      (square) => openSides(map, square).map((side) => beside(square, side))
    );
    rings.push(next.filter((square) => square in map.seen && !lit.has(square) && lit.add(square)));
  }
  return rings;
}
var REACH2, init_torchlit_map2 = __esm({
  "client/src/games/minotaur/sheet/torchlit-map.tsx"() {
    "use strict";
    init_torchlit_map();
    init_hooks();
    init_ways();
    init_geometry();
    init_glint2();
    init_marks();
    init_sheet2();
    init_jsxRuntime();
    REACH2 = 5;
  }
});

// client/src/games/minotaur/play/map/lag.ts
function useLingering(seat, atOnce) {
  let [shown2, setShown] = s2(seat), waiting2 = momentIsPlaying();
  return y2(() => {
    if (shown2 === seat || waiting2 && !atOnce) return;
    let timer4 = setTimeout(() => setShown(seat), atOnce ? 0 : LINGER_MS2);
    return () => clearTimeout(timer4);
  }, [seat, shown2, atOnce, waiting2]), atOnce ? seat : shown2;
}
function useWindingBack(map) {
  let shown2 = _2(map), redraw = useRedraw(), before = shown2.current, winding = map.knockbacks > before.knockbacks && map.turns === before.turns && before.thread.length > map.thread.length && !still(), waiting2 = momentIsPlaying();
  return d2(() => {
    if (winding || (shown2.current = map), !winding || waiting2) return;
    let timer4 = setTimeout(() => {
      shown2.current = { ...before, stage: "step", thread: before.thread.slice(0, -1) }, redraw();
    }, WIND_MS);
    return () => clearTimeout(timer4);
  }, [map, before, winding, waiting2]), winding ? before : map;
}
var LINGER_MS2, WIND_MS, init_lag = __esm({
  "client/src/games/minotaur/play/map/lag.ts"() {
    "use strict";
    init_hooks();
    init_moments2();
    init_preferences();
    init_hooks2();
    LINGER_MS2 = 1100, WIND_MS = 170;
  }
});

// client/src/games/minotaur/play/map/run-picture.tsx
function RunPicture({ table, seat, span, ...sheet }) {
  var _a3;
  let { play: play2 } = table, map = useWindingBack(play2.maps[seat]), plan = (_a3 = play2.keys) == null ? void 0 : _a3[seat], here = squareOf2(map), creature = table.creature(seat), shared = {
    label: t2("minotaur.play.map", { ...table.who(seat), square: here }),
    sight: span ? sightAround(here, play2, span) : void 0,
    ...sheet
  };
  if (plan)
    return /* @__PURE__ */ a4(
      MazePicture,
      {
        plan,
        passed: map.passed,
        threads: [{ squares: map.thread }],
        pieces: [{ square: here, creature }],
        under: /* @__PURE__ */ a4("path", { class: "trodden", d: squaresPath(Object.keys(map.seen), play2.height) }),
        ...shared
      }
    );
  let unmapped = play2.rules.pencil && (table.onTv || table.lineup[seat].yours);
  return /* @__PURE__ */ a4(TorchlitMap, { size: play2, map: unmapped ? glimpseOf(map) : map, creature, ...shared });
}
function glimpseOf(map) {
  let here = squareOf2(map), minotaurs = map.minotaurs.filter((square) => square === here);
  return { ...map, thread: [here], seen: { [here]: map.seen[here] }, minotaurs };
}
function sightAround(square, size, span) {
  let middle = centre2(square, size.height), [[x4, width], [y5, height]] = [size.width, size.height].map((squares, axis) => {
    let length = Math.min(squares, span) * 10;
    return [Math.max(0, Math.min(squares * 10 - length, middle[axis] - length / 2)), length];
  });
  return { x: x4, y: y5, width, height };
}
var init_run_picture = __esm({
  "client/src/games/minotaur/play/map/run-picture.tsx"() {
    "use strict";
    init_words();
    init_geometry();
    init_maze_picture();
    init_torchlit_map2();
    init_ways();
    init_lag();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/play/map/map-board.tsx
function MapBoard({ table, seat, walker }) {
  let { width, height, maps } = table.play, map = maps[seat], longest = Math.max(width, height), spans = [...SPANS.filter((span) => span < longest - 2), longest], [zoom, setZoom] = s2(longest > LEGIBLE_WHOLE ? 1 : spans.length - 1), pressed = _2(null), onPointerDown = (press) => {
    pressed.current = walker != null && walker.going.peek() || !press.isPrimary ? null : press, press.currentTarget.setPointerCapture(press.pointerId);
  }, onPointerUp = (lift) => {
    let press = pressed.current;
    if (pressed.current = null, !press || !walker) return;
    let side = swipeOf(lift.clientX - press.clientX, lift.clientY - press.clientY);
    if (side) return walker.step(side);
    let square = nearest([...knownWays(map).keys()], pointOn(lift.currentTarget, lift), height);
    square && square !== squareOf2(map) && walker.goTo(square);
  }, [row, column] = locate(squareOf2(map)), underZoom = column >= width - spans[zoom] / 4 && row >= height - spans[zoom] / 2, goal = walker == null ? void 0 : walker.goal.value, way = goal && squaresAlong(squareOf2(map), knownWays(map).get(goal) ?? []);
  return /* @__PURE__ */ a4("div", { class: `map-board ${walker ? "walkable" : ""}`, children: [
    /* @__PURE__ */ a4(
      RunPicture,
      {
        table,
        seat,
        span: spans[zoom],
        labels: !0,
        svg: { onPointerDown, onPointerUp },
        children: way && /* @__PURE__ */ a4("path", { class: "planned", d: linePath([squareOf2(map), ...way], height) })
      },
      seat
    ),
    longest > SPANS[1] && /* @__PURE__ */ a4("div", { class: `map-zoom ${underZoom ? "aside" : ""}`, "data-walks": !0, children: [
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "plus",
          repeats: !0,
          label: t2("minotaur.play.zoom-in"),
          onPress: () => setZoom(Math.max(0, zoom - 1))
        }
      ),
      /* @__PURE__ */ a4(
        Button,
        {
          look: "quiet",
          icon: "minus",
          repeats: !0,
          label: t2("minotaur.play.zoom-out"),
          onPress: () => setZoom(Math.min(spans.length - 1, zoom + 1))
        }
      )
    ] })
  ] });
}
function swipeOf(right, down) {
  return Math.hypot(right, down) < SWIPE_PIXELS ? null : Math.abs(right) > Math.abs(down) ? right > 0 ? "E" : "W" : down > 0 ? "S" : "N";
}
function nearest(squares, [x4, y5], rows) {
  let away = (square) => Math.hypot(centre2(square, rows)[0] - x4, centre2(square, rows)[1] - y5);
  return squares.filter((square) => away(square) <= TAP_SQUARES * 10).sort((one, other) => away(one) - away(other))[0];
}
var SPANS, LEGIBLE_WHOLE, SWIPE_PIXELS, TAP_SQUARES, init_map_board = __esm({
  "client/src/games/minotaur/play/map/map-board.tsx"() {
    "use strict";
    init_hooks();
    init_words();
    init_button2();
    init_geometry();
    init_sheet2();
    init_ways();
    init_run_picture();
    init_jsxRuntime();
    SPANS = [7, 11, 17, 32], LEGIBLE_WHOLE = 13, SWIPE_PIXELS = 24, TAP_SQUARES = 1.2;
  }
});

// client/src/games/minotaur/play/run-stage.tsx
function RunStage({ table, seat, pencil, walker, ...stage }) {
  let inLair = isInLair(table), board = /* @__PURE__ */ a4($, { children: [
    pencil ? /* @__PURE__ */ a4(OwnMap, { table, seat, pencil }) : /* @__PURE__ */ a4(MapBoard, { table, seat, walker }),
    inLair && /* @__PURE__ */ a4(Lair, { title: t2("minotaur.fight.title") })
  ] });
  return /* @__PURE__ */ a4(Stage, { table, class: `exploring ${inLair ? "in-lair" : ""}`, board, ...stage });
}
var isInLair, init_run_stage = __esm({
  "client/src/games/minotaur/play/run-stage.tsx"() {
    "use strict";
    init_words();
    init_stage2();
    init_preferences();
    init_fight2();
    init_map_board();
    init_own_map();
    init_jsxRuntime();
    isInLair = (table) => {
      var _a3;
      return ((_a3 = table.play.actions[0]) == null ? void 0 : _a3.verb) === "fight" && theme.value !== "notebook";
    };
  }
});

// client/src/games/minotaur/play/use-spoken-prompt.ts
function useSpokenPrompt(table, seat, going) {
  var _a3;
  let verb = (_a3 = table.play.actions[0]) == null ? void 0 : _a3.verb, prompt = verb && `${seat} ${table.view.prompts[seat]}`;
  return d2(() => {
    var _a4;
    !prompt || going || (announce(verb === "fight" ? t2("minotaur.read.fight") : compassInWords(table, seat)), (_a4 = document.activeElement) != null && _a4.closest(".dock") && focusNext());
  }, [prompt, going]), prompt;
}
var init_use_spoken_prompt = __esm({
  "client/src/games/minotaur/play/use-spoken-prompt.ts"() {
    "use strict";
    init_hooks();
    init_words();
    init_announce();
    init_focus();
    init_read_out();
  }
});

// client/src/games/minotaur/play/walking/walker.ts
var PAUSE_MS, STILL_PAUSE_MS, Walker, init_walker = __esm({
  "client/src/games/minotaur/play/walking/walker.ts"() {
    "use strict";
    init_signals_module();
    init_words();
    init_sound();
    init_retry();
    init_preferences();
    init_announce();
    init_taps();
    init_geometry();
    init_ways();
    PAUSE_MS = { step: 190, roll: 520, fight: 1500 }, STILL_PAUSE_MS = 110, Walker = class {
      /** `latest` gives the table as it stands. */
      constructor(seat, latest2) {
        this.seat = seat;
        this.latest = latest2;
        this.going = y3(!1);
        /** A square that was tapped. The way there is followed over as many turns as it takes. */
        this.goal = y3(null);
        /** The wall that was last walked into. It is a new object each time. */
        this.bump = y3(null);
        /** The steps that were asked for and are not taken yet. */
        this.asked = [];
        this.arrival = null;
        /** The side of a step that the walker chose, while that is the latest. */
        this.ownStep = null;
        this.trip = 0;
        this.setOutAt = 0;
        this.inFlight = Promise.resolve(!0);
        /** Rolls or fights, and goes on. */
        this.throwDie = () => {
          this.going.peek() || this.setOut();
        };
        /** Steps to one side, after rolling if need be. Quick presses wait their turn. */
        this.step = (side) => {
          this.going.peek() ? this.ownStep ? this.ownStep !== side && this.stop() : this.asked.push(side) : this.mayStep() && !this.hitsWall(side) && (this.goal.value = null, this.asked = [side], this.setOut());
        };
        this.goTo = (square) => {
          this.goal.value = square, this.asked = [], this.mayStep() && this.setOut();
        };
        /** Stops after the step that is on its way. */
        this.stop = () => {
          this.going.peek() && (this.trip++, this.goal.value = null, this.rest());
        };
      }
      /** Whether it walks corridors. With the pencil rule, a player needs to stop and draw each square. */
      get walksOn() {
        return preferences.value.autoWalk && !this.latest().play.rules.pencil;
      }
      /** A touch stops it, unless that is the second half of the double tap that set it going. */
      touch() {
        performance.now() - this.setOutAt > 350 && this.stop();
      }
      mayStep() {
        var _a3;
        let verb = (_a3 = this.offered()[0]) == null ? void 0 : _a3.verb;
        return verb === "step" || verb === "roll" && preferences.value.autoWalk;
      }
      get map() {
        return this.latest().play.maps[this.seat];
      }
      offered() {
        var _a3;
        return ((_a3 = this.latest().view.play) == null ? void 0 : _a3.actions.filter((action) => action.seat === this.seat)) ?? [];
      }
      hitsWall(side) {
        return openSides(this.map, squareOf2(this.map)).includes(side) ? !1 : (this.bump.value = { side }, announce(t2("minotaur.read.wall-hit", { side })), playSound("bump"), !0);
      }
      async setOut() {
        var _a3;
        let trip = ++this.trip;
        this.setOutAt = performance.now(), this.going.value = !0, await this.inFlight;
        let [first] = this.offered(), action = (first == null ? void 0 : first.verb) === "step" ? this.next() : first;
        for (; action && trip === this.trip && (this.inFlight = this.take(action), !(!await this.inFlight || trip !== this.trip || !this.next())); ) {
          let prompt = this.latest().view.prompts[this.seat];
          (this.asked.length === 0 || action.verb !== "step") && await pause(still() ? STILL_PAUSE_MS : PAUSE_MS[action.verb]), action = prompt === this.latest().view.prompts[this.seat] ? this.next() : void 0;
        }
        trip === this.trip && (this.asked.length > 0 && ((_a3 = this.offered()[0]) == null ? void 0 : _a3.verb) === "step" && this.hitsWall(this.asked[0]), this.rest());
      }
      rest() {
        this.asked = [], this.ownStep = null, this.going.value = !1;
      }
      async take(action) {
        var _a3, _b;
        let before = this.map, side = action.verb === "step" ? action.value : null, chosen2 = side && (this.asked.length > 0 || this.goal.peek() !== null);
        if (side && (this.ownStep = this.asked.shift() ? null : side), !await this.latest().act(action) || !((_a3 = this.latest().play) != null && _a3.maps[this.seat])) return !1;
        if (side) {
          let at2 = beside(squareOf2(before), side), wandering = (chosen2 || !!((_b = this.arrival) != null && _b.wandering)) && !promisingSides(before).includes(side);
          this.arrival = { at: at2, by: OPPOSITE[side], wandering, knockbacks: before.knockbacks }, at2 === this.goal.peek() && (this.goal.value = null);
        }
        let thrownBack = this.map.knockbacks > before.knockbacks;
        return thrownBack && (this.goal.value = null), !thrownBack;
      }
      /** What follows with no word from the player. That includes a roll, except in a race, where turns alternate. */
      next() {
        let offered = this.offered(), side = offered.length > 0 && this.nextSide();
        if (!side) return;
        let { play: play2, view } = this.latest(), rollsOn = this.walksOn && play2.mode !== "race" && !view.guided;
        return offered.find(({ verb, value }) => value === side || verb === "roll" && rollsOn);
      }
      nextSide() {
        var _a3;
        let { map, arrival } = this, goal = this.goal.peek();
        if (this.asked.length > 0) return openSides(map, squareOf2(map)).find((side) => side === this.asked[0]);
        if (goal) return (_a3 = knownWays(map).get(goal)) == null ? void 0 : _a3[0];
        let arrived = (arrival == null ? void 0 : arrival.at) === squareOf2(map) && arrival.knockbacks === map.knockbacks;
        return this.walksOn ? wayOn(map, arrived ? arrival : null) : void 0;
      }
    };
  }
});

// client/src/games/minotaur/play/walking/use-walker.ts
function useWalker(table, seat, ready) {
  let walker = A2(() => table.lineup.map((_5, place) => new Walker(place, latest)), [])[seat], onTouch = ({ target }) => {
    var _a3;
    return ((_a3 = target.closest) == null ? void 0 : _a3.call(target, "[data-walks]")) || walker.touch();
  };
  return d2(() => walker.stop, [walker]), d2(() => listen(["visibilitychange"], walker.stop), [walker]), d2(() => listen(["pointerdown"], onTouch), [walker]), d2(() => listen(["keydown"], (key) => {
    var _a3, _b;
    let side = ARROW_KEYS[key.key], space = key.key === " " && !((_a3 = document.activeElement) != null && _a3.matches("button, a, summary"));
    if (!side && !key.repeat && walker.going.peek()) return walker.stop();
    if (key.defaultPrevented || !isShortcut(key) || !(side || space)) return;
    key.preventDefault();
    let verb = (_b = latest().play.actions[0]) == null ? void 0 : _b.verb;
    !ready || key.repeat && (walker.walksOn || walker.going.peek() || verb !== "step") || (side ? walker.step(side) : verb !== "step" && walker.throwDie());
  }), [walker, ready]), walker;
}
var latest, init_use_walker = __esm({
  "client/src/games/minotaur/play/walking/use-walker.ts"() {
    "use strict";
    init_hooks();
    init_table();
    init_focus();
    init_listen();
    init_geometry();
    init_walker();
    latest = () => currentTable.peek();
  }
});

// client/src/games/minotaur/party/steps/running.tsx
function Running({ table, seat }) {
  let run2 = asRun(table), { stage, turns } = run2.play.maps[seat], walker = useWalker(run2, seat, !0), pencil = usePencils(run2)[seat];
  useSpokenPrompt(run2, seat, walker.going.value);
  let standings = () => [heatInWords(table), ...runnersOf(table).map((each) => runnerInWords(table.name(each.seat), each))].join(
    " "
  );
  return /* @__PURE__ */ a4(
    RunStage,
    {
      table: run2,
      seat,
      pencil,
      walker,
      strip: pencil ? /* @__PURE__ */ a4(OwnMapTools, { pencil }) : /* @__PURE__ */ a4(Runners, { table, brief: !0 }),
      guide: turns <= TAUGHT_TURNS && !isInLair(run2) ? t2("minotaur.heats.teach.run") : void 0,
      questions: questionsFor(run2, seat, standings),
      children: stage === "fight" ? /* @__PURE__ */ a4(FightDock, { table: run2, seat, walker }) : /* @__PURE__ */ a4(WalkDock, { table: run2, seat, walker, ready: !0 })
    }
  );
}
var TAUGHT_TURNS, init_running = __esm({
  "client/src/games/minotaur/party/steps/running.tsx"() {
    "use strict";
    init_words();
    init_docks();
    init_own_map();
    init_read_out();
    init_run_stage();
    init_use_spoken_prompt();
    init_use_walker();
    init_crowd3();
    init_table5();
    init_words5();
    init_jsxRuntime();
    TAUGHT_TURNS = 2;
  }
});

// client/src/games/minotaur/party/steps/heat.tsx
function Heat({ table }) {
  let { seat, maps, maze, actions } = table.play, map = seat === null ? null : maps[seat];
  if (seat !== null && map && underWay(map) && actions.length > 0)
    return /* @__PURE__ */ a4(Running, { table, seat });
  let ended = map && !underWay(map) && t2("minotaur.heats.run-ended", { how: map.stage.replace(/-/g, "_"), turns: map.turns });
  return /* @__PURE__ */ a4(
    Stage,
    {
      table,
      class: "heats",
      board: maze ? /* @__PURE__ */ a4(Threads, { table, plan: maze, ways: maps.map((each) => each == null ? void 0 : each.thread) }) : /* @__PURE__ */ a4(Runners, { table }),
      strip: maze && /* @__PURE__ */ a4(Runners, { table, brief: !0 }),
      children: [
        ended ? /* @__PURE__ */ a4("h2", { children: ended }) : /* @__PURE__ */ a4(HeatHeading, { table }),
        /* @__PURE__ */ a4("p", { children: maze ? t2("minotaur.heats.teach.designer") : heatInWords(table) }),
        /* @__PURE__ */ a4(ChallengeOffer, { table })
      ]
    }
  );
}
function HeatTv({ table }) {
  let finishers = finishersOf(table).map(({ seat }) => seat), turns = (seat) => {
    var _a3;
    return t2("minotaur.heats.turns", { turns: ((_a3 = table.play.runners[seat]) == null ? void 0 : _a3.turns) ?? 0 });
  };
  return /* @__PURE__ */ a4(TvStage, { table, class: "heats", boards: /* @__PURE__ */ a4(Runners, { table }), children: [
    /* @__PURE__ */ a4(HeatHeading, { table }),
    /* @__PURE__ */ a4("p", { class: "lead", children: heatInWords(table) }),
    finishers.length === 0 ? /* @__PURE__ */ a4("div", { class: "heat-poster card-face", children: [
      /* @__PURE__ */ a4("p", { children: t2("minotaur.heats.teach.heat-tv") }),
      /* @__PURE__ */ a4("div", { class: "heat-poster-art", children: /* @__PURE__ */ a4(Figure, { name: "minotaur" }) })
    ] }) : /* @__PURE__ */ a4(Ranking, { table, order: finishers, cells: (seat) => [null, /* @__PURE__ */ a4("b", { children: turns(seat) }, "turns")] })
  ] });
}
var init_heat = __esm({
  "client/src/games/minotaur/party/steps/heat.tsx"() {
    "use strict";
    init_poster2();
    init_art2();
    init_words();
    init_stage2();
    init_tv_stage();
    init_ways();
    init_challenge();
    init_crowd3();
    init_heading3();
    init_ranking2();
    init_threads2();
    init_table5();
    init_words5();
    init_running();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/party/steps/ready.tsx
function Ready({ table }) {
  let { seat, heat, own_source: source } = table.play, designs = seat !== null && seat === designerOf(table), finishedForYou = seat !== null && source && source !== "handed-in", note = leftOut(table) ? t2("minotaur.heats.challenge.left-out") : finishedForYou && t2("minotaur.told.designed", { ...table.who(seat), source });
  return /* @__PURE__ */ a4(
    Stage,
    {
      table,
      class: "heats",
      board: /* @__PURE__ */ a4(Poster, { table }),
      guide: heat === 1 && note || void 0,
      children: /* @__PURE__ */ a4("p", { class: "lead", children: designs ? t2("minotaur.heats.teach.ready-designer") : t2("minotaur.heats.teach.ready") })
    }
  );
}
function ReadyTv({ table }) {
  let { heat, places, points } = table.play;
  return /* @__PURE__ */ a4(TvStage, { table, class: "heats", boards: /* @__PURE__ */ a4(Poster, { table }), children: [
    /* @__PURE__ */ a4("p", { class: "lead", children: t2("minotaur.heats.teach.ready") }),
    heat === 1 ? /* @__PURE__ */ a4("p", { children: t2("minotaur.heats.rules.dice") }) : /* @__PURE__ */ a4(
      Ranking,
      {
        table,
        order: byPlace(table),
        cells: (seat) => [number(places[seat]), /* @__PURE__ */ a4("b", { children: number(points[seat]) }, "points")]
      }
    )
  ] });
}
function Poster({ table }) {
  let designer = designerOf(table);
  return /* @__PURE__ */ a4("div", { class: "heat-poster card-face large", children: [
    /* @__PURE__ */ a4("div", { class: "rays" }),
    /* @__PURE__ */ a4(Meander, {}),
    /* @__PURE__ */ a4("p", { children: heatNumber(table) }),
    /* @__PURE__ */ a4("h2", { children: whoseMaze(table) }),
    /* @__PURE__ */ a4("div", { class: "heat-poster-art", children: [
      /* @__PURE__ */ a4(Figure, { name: "minotaur" }),
      designer !== null && /* @__PURE__ */ a4(Creature, { name: table.creature(designer) })
    ] })
  ] });
}
var init_ready = __esm({
  "client/src/games/minotaur/party/steps/ready.tsx"() {
    "use strict";
    init_poster2();
    init_art2();
    init_creature();
    init_formats();
    init_words();
    init_stage2();
    init_tv_stage();
    init_challenge();
    init_ranking2();
    init_table5();
    init_words5();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/ending/ending.css
var init_ending4 = __esm({
  "client/src/games/minotaur/ending/ending.css"() {
  }
});

// client/src/games/minotaur/ending/ending.tsx
function Ending3({ table, highlights }) {
  let walks = highlights == null ? void 0 : highlights.details, mazes = table.play.keys.flatMap(
    (plan, seat) => plan ? [/* @__PURE__ */ a4(Revealed, { table, seat, plan, walk: walks == null ? void 0 : walks[seat] }, seat)] : []
  );
  return /* @__PURE__ */ a4("div", { class: "mazes-revealed", children: mazes });
}
function Revealed({ table, seat, plan, walk }) {
  let { maps, routes } = table.play, [map, route] = [maps[seat], routes[seat]], darkness = A2(() => /* @__PURE__ */ a4(Darkness, { plan }), []), threads = map ? [
    { squares: route, class: "shortest", shift: 1.2 },
    { squares: (walk == null ? void 0 : walk.squares) ?? map.thread, class: "taken", shift: -1.2 }
  ] : [];
  return /* @__PURE__ */ a4("figure", { children: [
    /* @__PURE__ */ a4("div", { children: /* @__PURE__ */ a4(
      MazePicture,
      {
        plan,
        labels: !0,
        label: t2("minotaur.end.maze", table.who(seat)),
        threads,
        passed: map == null ? void 0 : map.passed,
        pieces: map && [{ square: squareOf2(map), creature: table.creature(seat) }],
        children: darkness
      }
    ) }),
    map && /* @__PURE__ */ a4("figcaption", { children: [
      /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }),
      /* @__PURE__ */ a4("span", { class: "key-taken", children: walk ? t2("minotaur.end.steps", { steps: walk.steps }) : t2("minotaur.end.thread") }),
      /* @__PURE__ */ a4("span", { class: "key-shortest", children: t2("minotaur.end.shortest", { steps: route.length - 1 }) })
    ] })
  ] });
}
function Darkness({ plan }) {
  let distances = [...distancesIn(plan, plan.finish)], furthest = distances[distances.length - 1][1] + 1;
  return /* @__PURE__ */ a4("g", { class: "darkness", children: Array.from({ length: WAVES }, (_5, wave) => {
    let squares = distances.filter(([, steps]) => Math.floor(steps * WAVES / furthest) === wave);
    return /* @__PURE__ */ a4(
      "path",
      {
        style: { "--wave": wave },
        d: squaresPath(
          squares.map(([square]) => square),
          plan.height
        )
      },
      wave
    );
  }) });
}
var WAVES, init_ending5 = __esm({
  "client/src/games/minotaur/ending/ending.tsx"() {
    "use strict";
    init_ending4();
    init_hooks();
    init_creature();
    init_words();
    init_geometry();
    init_maze_picture();
    init_ways();
    init_jsxRuntime();
    WAVES = 12;
  }
});

// client/src/games/minotaur/party/parts/playback.ts
function usePlayback(table) {
  let [plan, replay] = [table.play.maze, table.play.replay], { length, time_left, paused } = table.view.step, film = A2(() => filmOf(plan.start, replay.turns), []), last = film.frames.length - 1, [from, until] = [SET_OUT * length, Math.max(POINTS * length, length - POINTS_MS)], frameMs = (until - from) / (last + 1), beatNow = () => {
    let gone = length - time_left + (paused ? 0 : performance.now() - table.receivedAt);
    return gone >= until ? last + 2 : still() ? last : Math.max(0, Math.ceil((gone - from) / frameMs));
  }, [beat, setBeat] = s2(beatNow);
  y2(() => {
    let timer4 = setInterval(() => setBeat((shown2) => Math.max(shown2, beatNow())), TICK_MS);
    return () => clearInterval(timer4);
  }, [table]);
  let frame = film.frames[Math.min(beat, last)], scored = beat > last + 1, ways = film.ways.map((way, seat) => way.slice(0, frame.reached[seat])), arrived = ways.flatMap((way, seat) => way[way.length - 1] === plan.finish ? [seat] : []), sound = frame.thrown.length > 0 ? "knock-back" : "step";
  y2(() => playSound(sound), [frame]), y2(() => arrived.length > 0 ? playSound("right") : void 0, [arrived.length]), y2(() => scored ? playSound("treasure") : void 0, [scored]);
  let knocked = film.frames.slice(0, beat + 1).flatMap(({ thrown }) => thrown);
  return { plan, route: replay.route, frame, knocked, frameMs, ways, arrived, scored };
}
var SET_OUT, POINTS, POINTS_MS, TICK_MS, init_playback = __esm({
  "client/src/games/minotaur/party/parts/playback.ts"() {
    "use strict";
    init_hooks();
    init_sound();
    init_preferences();
    init_film();
    [SET_OUT, POINTS] = [0.14, 0.64], POINTS_MS = 6e3, TICK_MS = 40;
  }
});

// client/src/games/minotaur/party/steps/replay.tsx
function Replay({ table }) {
  let parts = { table, playback: usePlayback(table) }, { seat } = table.play, scored = parts.playback.scored && seat !== null;
  return /* @__PURE__ */ a4(
    Stage,
    {
      table,
      class: "heats replaying",
      board: /* @__PURE__ */ a4(Uncovered, { ...parts }),
      strip: /* @__PURE__ */ a4(Results, { ...parts }),
      children: [
        /* @__PURE__ */ a4("h2", { children: scored ? scoreInWords(table, seat) : headline(parts) }),
        /* @__PURE__ */ a4("p", { children: teaching(parts) })
      ]
    }
  );
}
function ReplayTv({ table }) {
  let parts = { table, playback: usePlayback(table) };
  return /* @__PURE__ */ a4(TvStage, { table, class: "heats replaying", boards: /* @__PURE__ */ a4(Uncovered, { ...parts }), children: [
    /* @__PURE__ */ a4(HeatHeading, { table }),
    /* @__PURE__ */ a4("p", { class: "lead", children: headline(parts) }),
    /* @__PURE__ */ a4(Results, { ...parts }),
    /* @__PURE__ */ a4("p", { class: "note", children: teaching(parts) })
  ] });
}
function teaching({ table, playback }) {
  return playback.scored ? finishersOf(table).length === 0 ? t2("minotaur.heats.teach.no-points") : runnersOf(table).length === 1 ? t2("minotaur.heats.rules.duel") : t2("minotaur.heats.teach.points", { dealt: table.play.dealt }) : t2("minotaur.heats.teach.replay");
}
function Uncovered({ table, playback: { plan, ways, frame, frameMs, scored, route } }) {
  let darkness = A2(() => /* @__PURE__ */ a4(Darkness, { plan }), []);
  return /* @__PURE__ */ a4("div", { style: { "--frame": `${Math.round(Math.min(frameMs, 300))}ms` }, children: [
    /* @__PURE__ */ a4(
      Threads,
      {
        table,
        plan,
        ways,
        thrown: scored ? [] : frame.thrown,
        route: scored ? route : void 0,
        children: darkness
      }
    ),
    scored && /* @__PURE__ */ a4("p", { class: "heat-key", children: /* @__PURE__ */ a4("span", { class: "key-shortest", children: t2("minotaur.end.shortest", { steps: route.length - 1 }) }) })
  ] });
}
function Results({ table, playback: { arrived, knocked, scored, frame } }) {
  let { places, points, replay, runners } = table.play, designer = designerOf(table), home = finishersOf(table).flatMap(({ seat }) => arrived.includes(seat) ? [seat] : []), order2 = /* @__PURE__ */ new Set([...home, ...runnersOf(table).map(({ seat }) => seat), ...byPlace(table)]), maker = /* @__PURE__ */ a4(Icon, { name: "pencil" }), progress2 = (seat) => {
    var _a3, _b;
    let turns = ((_a3 = runners[seat]) == null ? void 0 : _a3.turns) ?? 0;
    if (seat === designer) return maker;
    let out = ((_b = runners[seat]) == null ? void 0 : _b.state) === "unfinished" && frame.turn >= turns;
    return /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(Knocks, { count: knocked.filter((each) => each === seat).length }),
      out && /* @__PURE__ */ a4(Icon, { name: "cross" }),
      home.includes(seat) && /* @__PURE__ */ a4(Figure, { name: "treasure" }),
      home.includes(seat) && /* @__PURE__ */ a4("b", { children: t2("minotaur.heats.turns", { turns }) })
    ] });
  }, score = (seat) => /* @__PURE__ */ a4($, { children: [
    seat === designer && maker,
    /* @__PURE__ */ a4("span", { class: "ranking-gain", children: t2("minotaur.heats.gain", { points: (replay == null ? void 0 : replay.points[seat]) ?? 0 }) }),
    /* @__PURE__ */ a4("b", { children: number(points[seat]) })
  ] });
  return /* @__PURE__ */ a4(
    Ranking,
    {
      table,
      order: scored ? byPlace(table) : [...order2],
      cells: (seat) => scored ? [number(places[seat]), score(seat)] : [null, progress2(seat)]
    }
  );
}
var headline, init_replay = __esm({
  "client/src/games/minotaur/party/steps/replay.tsx"() {
    "use strict";
    init_hooks();
    init_art2();
    init_formats();
    init_words();
    init_stage2();
    init_tv_stage();
    init_ending5();
    init_crowd3();
    init_heading3();
    init_playback();
    init_ranking2();
    init_threads2();
    init_table5();
    init_words5();
    init_jsxRuntime();
    headline = ({ playback: { scored, frame } }) => scored ? t2("minotaur.heats.the-points") : t2("minotaur.heats.replay-turn", { turn: frame.turn });
  }
});

// client/src/games/minotaur/party/screens.tsx
var byStep, minotaurPartyScreens, init_screens3 = __esm({
  "client/src/games/minotaur/party/screens.tsx"() {
    "use strict";
    init_options5();
    init_ending3();
    init_news4();
    init_options6();
    init_draw();
    init_heat();
    init_ready();
    init_replay();
    init_words5();
    init_jsxRuntime();
    byStep = (screens) => ({ table }) => {
      let Screen = screens[table.play.stage];
      return /* @__PURE__ */ a4(Screen, { table }, table.play.heat);
    }, minotaurPartyScreens = {
      Play: byStep({ draw: Draw, ready: Ready, heat: Heat, replay: Replay }),
      Tv: byStep({ draw: DrawTv, ready: ReadyTv, heat: HeatTv, replay: ReplayTv }),
      Ending: Ending2,
      Options: Options4,
      MoreOptions: MoreOptions4,
      Settings: Settings3,
      rules: rules4,
      told: told6,
      ending: ending4,
      standing: standing2,
      award: award3,
      onNews: onNews3
    };
  }
});

// client/src/games/minotaur/moments/news.ts
function onNews4(table, before, lines3) {
  let { maps, seat: own, outcome } = table.play, concerns2 = (seat) => own === null || !!outcome || table.lineup[seat].yours || !underWay(maps[own]);
  for (let [seat, earlier] of (before == null ? void 0 : before.play.maps.entries()) ?? [])
    concerns2(seat) && (maps[seat].turns > earlier.turns ? playSound("roll") : earlier.stage === "step" && squareOf2(maps[seat]) !== squareOf2(earlier) && playSound("step"));
  for (let line of lines3.slice(-2))
    line.kind === "met" && concerns2(line.seat) && playSound("roar", 0.25), (line.kind === "got-by" || line.kind === "knocked-back") && playFight(table, line), line.kind === "finished" && concerns2(line.seat) && playTreasure(table, line.seat);
}
var init_news5 = __esm({
  "client/src/games/minotaur/moments/news.ts"() {
    "use strict";
    init_sound();
    init_ways();
    init_fight2();
    init_treasure2();
  }
});

// client/src/games/minotaur/play/exploring.css
var init_exploring = __esm({
  "client/src/games/minotaur/play/exploring.css"() {
  }
});

// client/src/games/minotaur/play/guide.ts
function guideFor({ play: play2 }) {
  let [{ stage, turns, passed }] = play2.maps;
  return stage === "fight" ? t2("minotaur.guide.fight") : passed.length > 0 ? t2("minotaur.guide.passed") : play2.story.slice(-2).some(({ kind }) => kind === "knocked-back") ? t2("minotaur.guide.knocked-back") : turns === 0 ? t2("minotaur.guide.roll") : stage === "step" ? t2(preferences.value.autoWalk ? "minotaur.guide.fork" : "minotaur.guide.step") : t2("minotaur.guide.explore");
}
var init_guide2 = __esm({
  "client/src/games/minotaur/play/guide.ts"() {
    "use strict";
    init_words();
    init_preferences();
  }
});

// client/src/games/minotaur/play/map/rival.css
var init_rival = __esm({
  "client/src/games/minotaur/play/map/rival.css"() {
  }
});

// client/src/games/minotaur/play/map/rival.tsx
function Rival({ table, seat, onSwap }) {
  let { text, tense } = newsOf(table, seat);
  return /* @__PURE__ */ a4("div", { class: `rival ${tense ? "tense" : ""}`, children: [
    /* @__PURE__ */ a4(
      "button",
      {
        type: "button",
        class: "rival-map",
        "aria-label": t2("minotaur.play.enlarge", table.who(seat)),
        onClick: onSwap,
        children: [
          /* @__PURE__ */ a4(RunPicture, { table, seat, span: SPAN2, label: void 0 }, seat),
          /* @__PURE__ */ a4(Icon, { name: "swap" })
        ]
      }
    ),
    /* @__PURE__ */ a4("div", { class: "rival-news", children: [
      /* @__PURE__ */ a4("p", { dir: "auto", children: text }),
      /* @__PURE__ */ a4(Knockbacks, { table, seat })
    ] })
  ] });
}
function newsOf(table, seat) {
  let map = table.play.maps[seat], plan = table.play.keys[seat], name = table.name(seat);
  if (!plan || !underWay(map))
    return { text: t2("minotaur.play.rival", { name, standing: standingOf(table, seat) }) };
  if (map.stage === "fight") return { text: t2("minotaur.play.rival-caught", { name }), tense: !0 };
  let distances = distancesIn(plan, squareOf2(map)), stepsTo = (square) => distances.get(square ?? "") ?? 0, lurking = plan.minotaurs.filter((square) => !map.passed.includes(square)).map(stepsTo), toMinotaur = Math.min(...lurking.filter((steps2) => steps2 > 0)), steps = stepsTo(plan.finish);
  return toMinotaur <= NEAR && toMinotaur < steps ? { text: t2("minotaur.play.rival-in-danger", { name, steps: toMinotaur }), tense: !0 } : { text: t2("minotaur.play.rival-from-treasure", { name, steps }), tense: steps <= NEAR };
}
var NEAR, SPAN2, init_rival2 = __esm({
  "client/src/games/minotaur/play/map/rival.tsx"() {
    "use strict";
    init_rival();
    init_art2();
    init_words();
    init_ways();
    init_words4();
    init_knockbacks2();
    init_run_picture();
    init_jsxRuntime();
    NEAR = 4, SPAN2 = 11;
  }
});

// client/src/games/minotaur/play/exploring.tsx
function Exploring({ table }) {
  var _a3;
  let { maps, seat: own, turn, actions } = table.play, playing = own !== null && underWay(maps[own]), seat = playing ? own : turn ?? Math.max(0, maps.findIndex(underWay)), followed2 = useLingering(seat, maps[seat].stage !== "roll" && (playing || turn !== null)), [swapped, setSwapped] = s2(!1), shown2 = swapped ? 1 - followed2 : followed2, walker = useWalker(table, seat, playing && followed2 === seat), verb = (_a3 = actions[0]) == null ? void 0 : _a3.verb, prompt = useSpokenPrompt(table, seat, walker.going.value);
  y2(() => setSwapped(!1), [prompt, seat]);
  let pencil = usePencils(table)[shown2];
  return /* @__PURE__ */ a4(
    RunStage,
    {
      table,
      seat: shown2,
      pencil,
      walker: playing && shown2 === seat ? walker : void 0,
      strip: /* @__PURE__ */ a4($, { children: [
        pencil && /* @__PURE__ */ a4(OwnMapTools, { pencil }),
        maps.length > 1 && /* @__PURE__ */ a4(Rival, { table, seat: 1 - shown2, onSwap: () => setSwapped(!swapped) })
      ] }),
      guide: table.view.guided ? guideFor(table) : void 0,
      questions: questionsFor(table, seat),
      children: playing ? verb === "fight" ? /* @__PURE__ */ a4(FightDock, { table, seat, walker }) : /* @__PURE__ */ a4(WalkDock, { table, seat, walker, ready: followed2 === seat }) : /* @__PURE__ */ a4(WatchDock, { table, seat: shown2 })
    }
  );
}
var init_exploring2 = __esm({
  "client/src/games/minotaur/play/exploring.tsx"() {
    "use strict";
    init_exploring();
    init_hooks();
    init_ways();
    init_docks();
    init_guide2();
    init_lag();
    init_own_map();
    init_rival2();
    init_read_out();
    init_run_stage();
    init_use_spoken_prompt();
    init_use_walker();
    init_jsxRuntime();
  }
});

// client/src/games/minotaur/tv/tv.css
var init_tv6 = __esm({
  "client/src/games/minotaur/tv/tv.css"() {
  }
});

// client/src/games/minotaur/tv/tv.tsx
function Tv3({ table }) {
  let { maps, turn } = table.play, Panel = maps.length > 0 ? Run : Designer, headline2 = maps.length === 0 ? t2("minotaur.tv.drawing") : turn === null ? t2(maps.length > 1 ? "minotaur.tv.tally" : "minotaur.rules.alone") : t2("minotaur.tv.race"), panels = table.lineup.map((_5, seat) => /* @__PURE__ */ a4(Panel, { table, seat }, seat));
  return /* @__PURE__ */ a4(TvStage, { table, class: "minotaur-tv", boards: /* @__PURE__ */ a4("div", { class: "tv-runs", children: panels }), children: /* @__PURE__ */ a4("p", { children: headline2 }) });
}
function Frame2({
  table,
  seat,
  active,
  beside: beside2,
  children
}) {
  return /* @__PURE__ */ a4("section", { class: `tv-run ${active ? "active" : ""}`, children: [
    /* @__PURE__ */ a4("header", { children: [
      /* @__PURE__ */ a4(Creature, { name: table.creature(seat) }),
      /* @__PURE__ */ a4("h2", { class: "one-line", dir: "auto", children: table.name(seat) }),
      table.play.maps.length > 0 && /* @__PURE__ */ a4(Knockbacks, { table, seat })
    ] }),
    /* @__PURE__ */ a4("div", { class: "tv-run-map", children }),
    beside2 && /* @__PURE__ */ a4("div", { class: "tv-run-state", children: beside2 })
  ] });
}
function Run({ table, seat }) {
  let map = table.play.maps[seat], active = underWay(map) && (table.play.turn ?? seat) === seat, beside2 = /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "tv-run-turn", children: underWay(map) ? /* @__PURE__ */ a4(TurnCount, { table, seat }) : standingOf(table, seat) }),
    map.stage === "step" && /* @__PURE__ */ a4(Steps, { table, seat }),
    map.stage === "roll" && active && /* @__PURE__ */ a4("p", { class: "lead", children: t2("minotaur.tv.to-roll") }),
    map.stage === "fight" && /* @__PURE__ */ a4("p", { class: "lead", children: t2("minotaur.tv.needs-a-one") }),
    map.stage === "finished" && /* @__PURE__ */ a4(Figure, { name: "treasure" })
  ] });
  return /* @__PURE__ */ a4(Frame2, { table, seat, active, beside: beside2, children: [
    /* @__PURE__ */ a4(RunPicture, { table, seat, span: SPAN3, labels: !0 }),
    map.stage === "fight" && /* @__PURE__ */ a4(Lair, { title: t2("minotaur.fight.title") })
  ] });
}
function Designer({ table, seat }) {
  let drawing = table.play.drawing[seat];
  return /* @__PURE__ */ a4(Frame2, { table, seat, active: drawing, beside: null, children: [
    /* @__PURE__ */ a4(Sheet, { size: table.play, children: /* @__PURE__ */ a4(Dots, { size: table.play }) }),
    /* @__PURE__ */ a4("div", { class: `tv-secret ${drawing ? "drawing" : ""}`, children: [
      drawing ? /* @__PURE__ */ a4(Icon, { name: "pencil" }) : /* @__PURE__ */ a4(Figure, { name: "minotaur-token" }),
      /* @__PURE__ */ a4("p", { class: "lead", children: t2(drawing ? "minotaur.tv.plotting" : "minotaur.tv.handed-in") })
    ] })
  ] });
}
var SPAN3, init_tv7 = __esm({
  "client/src/games/minotaur/tv/tv.tsx"() {
    "use strict";
    init_tv6();
    init_art2();
    init_creature();
    init_words();
    init_tv_stage();
    init_fight2();
    init_docks();
    init_knockbacks2();
    init_run_picture();
    init_marks();
    init_sheet2();
    init_ways();
    init_words4();
    init_jsxRuntime();
    SPAN3 = 17;
  }
});

// client/src/games/minotaur/screens.tsx
var minotaurScreens, init_screens4 = __esm({
  "client/src/games/minotaur/screens.tsx"() {
    "use strict";
    init_designing2();
    init_ending5();
    init_news5();
    init_options5();
    init_exploring2();
    init_tv7();
    init_words4();
    init_jsxRuntime();
    minotaurScreens = {
      Play: ({ table }) => table.play.maps.length > 0 ? /* @__PURE__ */ a4(Exploring, { table }) : /* @__PURE__ */ a4(Designing, { table }),
      Tv: Tv3,
      Ending: Ending3,
      Options: Options3,
      MoreOptions: MoreOptions3,
      Settings: Settings3,
      rules: rules3,
      told: told5,
      ending: ending3,
      standing: standingOf,
      award: award2,
      onNews: onNews4
    };
  }
});

// client/src/games/minotaur/minotaur.ts
var minotaur_exports = {};
__export(minotaur_exports, {
  classic: () => minotaurScreens,
  party: () => minotaurPartyScreens
});
var init_minotaur = __esm({
  "client/src/games/minotaur/minotaur.ts"() {
    "use strict";
    init_app();
    init_screens3();
    init_screens4();
  }
});

// client/src/games/games.ts
function withScreens(onView) {
  let waiting2 = null;
  return async (view) => {
    let game = view.game;
    waiting2 = view, !loaded[game] && view.lobby && !view.hosting && onView(view), loaded[game] ??= await SCRIPTS[game]().catch(reloadSoon), waiting2 === view && onView(view);
  };
}
async function reloadSoon() {
  return await fetchWithRetries("healthz", Number.POSITIVE_INFINITY), await pause(1e3), location.reload(), new Promise(() => {
  });
}
var SCRIPTS, loaded, screensOf, screensSoFar, init_games = __esm({
  "client/src/games/games.ts"() {
    "use strict";
    init_retry();
    SCRIPTS = {
      enigma: () => Promise.resolve().then(() => (init_enigma(), enigma_exports)),
      minotaur: () => Promise.resolve().then(() => (init_minotaur(), minotaur_exports))
    }, loaded = {};
    screensOf = (table) => {
      var _a3;
      return (_a3 = loaded[table.game]) == null ? void 0 : _a3[table.party ? "party" : "classic"];
    }, screensSoFar = (table) => screensOf(table) ?? {};
  }
});

// client/src/teacher.tsx
init_start();
init_table_art();

// client/src/pages/class/class-page.tsx
init_art2();
init_names();
init_words();
init_new_table();
init_button2();
init_frame2();
init_hooks2();

// client/src/pages/packs/chooser.tsx
init_hooks();
init_toast2();

// client/src/pages/packs/drafts/opening.ts
init_signals_module();
init_words();
init_api();
init_toast2();

// client/src/pages/packs/drafts/draft.ts
init_signals_module();
init_words();
init_api();

// client/src/pages/packs/drafts/edits.ts
var BLANK = {
  question: "",
  answer: "",
  also: [],
  clues: [],
  level: null,
  choices: [],
  id: null
};
function afterEdits(cards, edits) {
  let rows = [...cards], otherSides = [];
  for (let edit of edits)
    edit !== "turn" ? rows[edit.row] = edit.card : [rows, otherSides] = [rows.map((card, row) => card && turned(card, otherSides[row])), rows];
  return rows;
}
function turned(card, otherSide) {
  if (card.choices.length > 0) return card;
  let { also, clues } = otherSide ?? BLANK;
  return { ...card, question: card.answer, answer: card.question, also, clues };
}

// client/src/pages/packs/drafts/draft.ts
init_storage2();
var Draft = class {
  constructor(id, source) {
    this.id = id;
    this.source = source;
    /** Whether there are edits that this browser would not store. */
    this.atRisk = y3(!1);
    this.typing = null;
    /** The source's cards come first, then a row for each skipped line, then the cards that were added. */
    this.rows = p3(
      () => afterEdits([...this.source.cards, ...this.skippedLines.map(() => null)], this.edits.value)
    );
    this.listed = p3(() => {
      var _a3;
      let edited = new Set(this.edits.value.map((edit) => edit !== "turn" && edit.row)), doubts = new Map((_a3 = this.source.file) == null ? void 0 : _a3.preview.doubts.map(({ card, reason }) => [card, reason])), firstToAsk = /* @__PURE__ */ new Map(), listed2 = [];
      return this.rows.value.forEach((card, row) => {
        if (!card) return;
        let asks = [card.question.toLowerCase(), ...[...card.choices].sort()].join(`
`), read2 = !edited.has(row) && doubts.get(row), doubt = faultOf(card, firstToAsk.get(asks)) || (read2 ? worded(read2) : ""), entry = { row, number: listed2.length + 1, card, doubt };
        firstToAsk.has(asks) || firstToAsk.set(asks, entry), listed2.push(entry);
      }), listed2;
    });
    /** The skipped lines that have not been made into cards, each with the row that it would take. */
    this.skipped = p3(
      () => this.skippedLines.map((line, index) => ({ ...line, row: this.source.cards.length + index })).filter(({ row }) => !this.rows.value[row])
    );
    this.name = y3(source.name), this.edits = y3([]), this.load();
  }
  get changed() {
    return this.edits.value.length > 0 || this.name.value !== this.source.name || !!this.typing;
  }
  /** Takes up the stored work, which another tab may have added to. */
  load() {
    let work = unsavedWork()[this.id];
    work && (this.name.value = work.name, this.edits.value = work.edits, this.typing = work.typing);
  }
  rename(name) {
    this.name.value = name, this.store();
  }
  edit(edit) {
    this.edits.value = [...this.edits.value, edit], this.store();
  }
  /** Undoes an edit, and leaves those that came after it. */
  takeBack(edit) {
    let at2 = this.edits.value.map((each) => JSON.stringify(each)).lastIndexOf(JSON.stringify(edit));
    this.edits.value = this.edits.value.filter((_5, index) => index !== at2), this.store();
  }
  /** Notes what the open form holds, without the cost of listing every card again. */
  type(row, card) {
    this.typing = { row, card }, this.store();
  }
  /** Makes an edit of what was typed. A card that was left empty is dropped. */
  finishTyping() {
    if (!this.typing) return;
    let { row, card } = this.typing, empty = !card.question && !card.answer && [card.also, card.clues, card.choices].flat().length === 0;
    this.typing = null, empty && !this.rows.value[row] ? this.store() : this.edit({ row, card: empty ? null : card });
  }
  /** Keeps the pack on the server. Only when that has worked is the browser's copy forgotten. */
  async save() {
    let { key, name, cards } = this.source;
    if (key && !this.changed) return { key, name, cards: cards.length };
    let pack = await api("packs/save", {
      name: this.name.value,
      cards: this.listed.value.map(({ card }) => card),
      replaces: key
    });
    return storeWork(this.id, null), this.atRisk.value = !1, pack;
  }
  get skippedLines() {
    var _a3;
    return ((_a3 = this.source.file) == null ? void 0 : _a3.preview.first_skipped) ?? [];
  }
  async store() {
    let work = { name: this.name.value, edits: this.edits.value, typing: this.typing }, workStored = storeWork(this.id, this.changed ? { ...work, touched: Date.now() / 1e3 } : null);
    this.sourceStored ??= storeSource(this.id, this.source), this.atRisk.value = !(await this.sourceStored && workStored);
  }
};
function faultOf(card, sameQuestion) {
  if (!card.question || !card.answer) return t2("packs.unfinished");
  let isRight = (choice) => choice === card.answer || card.also.includes(choice);
  return card.choices.length > 0 && card.choices.every(isRight) ? t2("packs.no-wrong-choice") : sameQuestion ? t2("packs.repeat", { number: sameQuestion.number }) : "";
}

// client/src/pages/packs/drafts/opening.ts
init_storage2();
var PAGE = location.pathname.split("/").pop() ?? "", openDraft = y3(null), KEY = /^[0-9a-f]{32}$/;
function open(id, source) {
  clearToast(), openDraft.value = new Draft(id, source), setOpenDraftId(PAGE, id), storeSource(id, source).then(() => {
    var _a3;
    return forgetUneditedSources(((_a3 = openDraft.peek()) == null ? void 0 : _a3.id) ?? null);
  });
}
var openFile = async (file, name, columns) => open(...await readFile(file, name, columns)), openBlank = () => open(newId(), { name: t2("packs.untitled"), cards: [] });
async function reopen(id) {
  let kept2 = KEY.test(id) && await api(`packs/${id}/cards`).catch((error) => error);
  if (kept2 && !(kept2 instanceof Error)) return open(id, { ...kept2, key: id });
  let source = await storedSource(id);
  if (!source) throw kept2 || new Refusal(t2("packs.draft-gone"));
  open(id, source);
}
function closeDraft() {
  clearToast(), openDraft.value = null, setOpenDraftId(PAGE, null), forgetUneditedSources(null);
}

// client/src/pages/packs/chooser.tsx
init_storage2();
init_dropped_files();

// client/src/pages/packs/editor/editor.tsx
init_hooks();
init_words();
init_announce();
init_button2();
init_fields2();
init_listen();
init_toast2();
init_storage2();

// client/src/pages/packs/pack-menu.tsx
init_signals_module();
init_pack_names();
init_words();
init_api();
init_button2();
init_copy();
init_fields2();
init_dialog2();
init_toast2();
init_addresses();
init_network_buttons();
init_jsxRuntime();
var LONGEST_NAME2 = 100, FILE_ENDING = /\.[a-z]{2,4}$/i, kept = y3([]);
async function fetchKept() {
  kept.value = await api("packs");
}
async function change(route, body) {
  let changed = await api(`packs/${route}`, body);
  kept.value = kept.value.map((pack) => pack.key === changed.key ? changed : pack);
}
var openPackMenu = (pack) => openDialog(t2("packs.menu"), () => /* @__PURE__ */ a4(Menu, { pack: kept.value.find(({ key }) => key === pack.key) ?? pack }));
function Menu({ pack }) {
  let { key, link } = pack, name = packName(pack), exportAs = (format2) => download(`packs/${key}/export/${format2}`, `${name.replace(FILE_ENDING, "")}.${format2}`), remove = async () => {
    await api("packs/forget", { key }), kept.value = kept.value.filter((other) => other.key !== key), closeDialog(), toast(t2("packs.removed", { name }), () => api("packs/restore", { key }).then(fetchKept));
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(
      Entry,
      {
        label: t2("packs.name"),
        verb: t2("packs.rename"),
        initial: name,
        input: { maxLength: LONGEST_NAME2 },
        onSubmit: (typed2) => change("rename", { key, name: typed2 }).then(closeDialog)
      }
    ),
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => exportAs("xlsx"), children: t2("packs.export-xlsx") }),
      /* @__PURE__ */ a4(Button, { icon: "download", onPress: () => exportAs("json"), children: t2("packs.export-json") })
    ] }),
    link && /* @__PURE__ */ a4(Link, { token: link }),
    /* @__PURE__ */ a4(Button, { icon: link ? "lock" : "link", onPress: () => change(link ? "unshare" : "share", { key }), children: link ? t2("packs.unshare") : t2("packs.share") }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.share-how") }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "trash", onPress: remove, children: t2("packs.remove", { name }) })
  ] });
}
function Link({ token }) {
  let { link, reachable } = useShareable(`packs?shared=${token}`);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Copyable, { label: t2("packs.link"), text: link, verb: t2("invite.copy") }),
    !reachable && /* @__PURE__ */ a4("p", { class: "warning", children: t2("invite.only-here") }),
    /* @__PURE__ */ a4(NetworkButtons, {})
  ] });
}

// client/src/pages/packs/editor/card-form.tsx
init_hooks();
init_words();
init_announce();
init_button2();
init_choices();
init_fields2();
init_dialog2();

// client/src/pages/packs/editor/card-fields.ts
var lines = (text) => text.split(`
`).map(tidy).filter(Boolean), tidy = (text) => text.trim().replace(/\s+/g, " ");
function fieldsOf({ question, answer, also, clues, level, choices }) {
  let named = (text) => choices.includes(text) ? text : choices.find((choice) => choice.toLowerCase() === text.toLowerCase()), right = [answer, ...also].map(named);
  return {
    question,
    answer,
    level,
    also: also.filter((text) => !named(text)).join(`
`),
    clues: clues.join(`
`),
    choices: choices.map((text) => ({ text, right: right.includes(text) }))
  };
}
function cardOf(fields) {
  let choices = fields.choices.map(({ text, right }) => ({ text: tidy(text), right })).filter(({ text }) => text), ticked = choices.filter(({ right }) => right).map(({ text }) => text), typed2 = tidy(fields.answer), answer = fields.choices.length === 0 || ticked.includes(typed2) ? typed2 : ticked[0] ?? "";
  return {
    question: tidy(fields.question),
    answer,
    also: [...ticked.filter((text) => text !== answer), ...lines(fields.also)],
    clues: lines(fields.clues),
    level: fields.level,
    choices: choices.length === 1 && answer ? [] : choices.map(({ text }) => text),
    id: null
  };
}

// client/src/pages/packs/editor/card-form.tsx
init_jsxRuntime();
var addCard = (draft) => openCard(draft, draft.rows.value.length, BLANK);
function openCard(draft, firstRow, firstCard) {
  let isNew = firstRow >= draft.rows.value.length;
  openDialog(isNew ? t2("packs.add") : t2("packs.edit-card"), () => {
    let [{ row, card }, setOpen] = s2({ row: firstRow, card: firstCard });
    return /* @__PURE__ */ a4(CardForm, { draft, row, card, onAnother: isNew ? () => {
      draft.finishTyping(), announce(t2("packs.cards", { cards: draft.listed.value.length })), setOpen({ row: draft.rows.value.length, card: BLANK });
    } : null }, row);
  });
}
function CardForm({ draft, row, card, onAnother }) {
  let [fields, setFields] = s2(() => fieldsOf(card)), [doubt] = s2(() => {
    var _a3;
    return (_a3 = draft.listed.value.find((each) => each.row === row)) == null ? void 0 : _a3.doubt;
  }), form = _2(null);
  d2(() => (queueMicrotask(() => {
    var _a3, _b;
    return (_b = (_a3 = form.current) == null ? void 0 : _a3.querySelector("textarea")) == null ? void 0 : _b.focus();
  }), () => draft.finishTyping()), []);
  let change2 = (changes) => {
    let changed = { ...fields, ...changes };
    setFields(changed), draft.type(row, cardOf(changed));
  }, done = (submitting) => {
    submitting.preventDefault(), (doubt || !draft.rows.value[row]) && change2({}), closeDialog();
  }, text = (name) => /* @__PURE__ */ a4(
    Lines,
    {
      label: t2(`packs.field.${name}`),
      value: fields[name],
      onInput: (typed2) => change2({ [name]: typed2 })
    }
  );
  return /* @__PURE__ */ a4("form", { ref: form, class: "stack card-form", onSubmit: done, children: [
    doubt && /* @__PURE__ */ a4("p", { class: "warning", children: doubt }),
    text("question"),
    fields.choices.length === 0 && /* @__PURE__ */ a4("label", { class: "pack-field", children: [
      t2("packs.field.answer"),
      /* @__PURE__ */ a4(
        "input",
        {
          dir: "auto",
          value: fields.answer,
          onInput: (event) => change2({ answer: event.currentTarget.value })
        }
      )
    ] }),
    /* @__PURE__ */ a4(Choices, { fields, change: change2 }),
    (fields.choices.length === 0 || fields.also) && text("also"),
    text("clues"),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("packs.field.level"),
        value: fields.level,
        choices: [[null, t2("packs.no-level")], ...cardLevels()],
        onChange: (level) => change2({ level })
      }
    ),
    /* @__PURE__ */ a4("div", { class: "row even pack-verdict", children: [
      onAnother && /* @__PURE__ */ a4(Button, { onPress: onAnother, children: t2("packs.add-another") }),
      /* @__PURE__ */ a4(Button, { look: "primary", children: t2("packs.done") })
    ] })
  ] });
}
function Lines({
  label,
  value,
  onInput
}) {
  let id = j2();
  return /* @__PURE__ */ a4("div", { class: "pack-field", children: [
    /* @__PURE__ */ a4("label", { for: id, children: label }),
    /* @__PURE__ */ a4(
      "textarea",
      {
        id,
        dir: "auto",
        rows: 3,
        value,
        onInput: (event) => onInput(event.currentTarget.value)
      }
    )
  ] });
}
function Choices({ fields, change: change2 }) {
  let { choices, answer } = fields, group = _2(null), set = (index, changes) => change2({ choices: choices.map((choice, at2) => at2 === index ? { ...choice, ...changes } : choice) }), add = () => {
    let before = choices.length > 0 ? choices : [{ text: answer, right: !0 }];
    change2({ choices: [...before, { text: "", right: !1 }] });
    let fields2 = () => {
      var _a3;
      return [...((_a3 = group.current) == null ? void 0 : _a3.querySelectorAll("[type=text]")) ?? []];
    };
    setTimeout(
      () => {
        var _a3;
        return (_a3 = fields2().find(({ value }) => !value)) == null ? void 0 : _a3.focus();
      }
    );
  }, remove = (index) => {
    var _a3;
    let left = choices.filter((_5, at2) => at2 !== index);
    change2(left.length > 1 ? { choices: left } : { choices: [], answer: ((_a3 = left[0]) == null ? void 0 : _a3.text) ?? "" });
  };
  return /* @__PURE__ */ a4($, { children: [
    choices.length > 0 && /* @__PURE__ */ a4("fieldset", { ref: group, class: "pack-choices", children: [
      /* @__PURE__ */ a4("legend", { children: t2("packs.field.choices") }),
      choices.map(({ text, right }, index) => /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("label", { children: /* @__PURE__ */ a4(
          "input",
          {
            type: "checkbox",
            "aria-label": t2("packs.choice.right", { number: index + 1 }),
            checked: right,
            onChange: () => set(index, { right: !right })
          }
        ) }),
        /* @__PURE__ */ a4(
          "input",
          {
            type: "text",
            dir: "auto",
            "aria-label": t2("packs.choice.text", { number: index + 1 }),
            value: text,
            onInput: (event) => set(index, { text: event.currentTarget.value })
          }
        ),
        /* @__PURE__ */ a4(
          Button,
          {
            look: "quiet",
            icon: "minus",
            label: t2("packs.choice.remove", { number: index + 1 }),
            onPress: () => remove(index)
          }
        )
      ] }, index))
    ] }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "plus", onPress: add, children: t2("packs.choice.add") })
  ] });
}

// client/src/pages/packs/editor/card-list.tsx
init_hooks();
init_art2();
init_formats();
init_words();
init_button2();
init_fields2();
init_toast2();

// client/src/pages/packs/editor/pages.tsx
init_hooks();
init_words();
init_button2();
init_jsxRuntime();
function usePages(items, size, label, onTurn) {
  let [wanted2, setPage] = s2(0), last = Math.max(0, Math.ceil(items.length / size) - 1), page = Math.min(wanted2, last), shown2 = items.slice(page * size, (page + 1) * size), button = (icon, to) => /* @__PURE__ */ a4(
    Button,
    {
      look: "quiet",
      repeats: !0,
      icon,
      label: t2(`packs.page.${icon}`),
      disabled: to === page || to < 0 || to > last,
      onPress: () => {
        setPage(to), onTurn == null || onTurn();
      }
    }
  ), pager = last > 0 && /* @__PURE__ */ a4("nav", { class: "pack-pages", "aria-label": label, children: [
    button("first", 0),
    button("back", page - 1),
    /* @__PURE__ */ a4("p", { class: "note", "aria-live": "polite", children: t2("packs.page.number", { page: page + 1, pages: last + 1 }) }),
    button("forward", page + 1),
    button("last", last)
  ] });
  return { shown: shown2, pager, setPage };
}

// client/src/pages/packs/editor/card-list.tsx
init_jsxRuntime();
var CARDS_A_PAGE = 20, FEWEST_TO_SEARCH = 6, searchable = /* @__PURE__ */ new WeakMap(), withoutAccents = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
function matching(cards, search) {
  let words = withoutAccents(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return cards;
  let found2 = cards.filter(({ card, number: number2 }) => {
    let { question, answer, also, clues, choices } = card, text = searchable.get(card) ?? withoutAccents([question, answer, also, clues, choices].join(`
`));
    return searchable.set(card, text), number2 !== Number(search) && words.every((word) => text.includes(word));
  });
  return [...cards.filter(({ number: number2 }) => number2 === Number(search)), ...found2];
}
function CardList({ draft }) {
  let cards = draft.listed.value, [search, setSearch] = s2(""), [onlyDoubts, setOnlyDoubts] = s2(!1), doubtful = A2(() => cards.filter(({ doubt }) => doubt), [cards]), among = onlyDoubts && doubtful.length > 0 ? doubtful : cards, found2 = A2(() => matching(among, search), [among, search]), list = _2(null), { shown: shown2, pager, setPage } = usePages(found2, CARDS_A_PAGE, t2("packs.card-list"), () => {
    var _a3, _b, _c;
    (_b = (_a3 = list.current) == null ? void 0 : _a3.querySelector("button")) == null || _b.focus({ preventScroll: !0 }), (_c = list.current) == null || _c.scrollIntoView();
  });
  y2(() => setPage(0), [search, onlyDoubts]);
  let rows = draft.rows.value.length, rowsBefore = _2(rows);
  return y2(() => {
    rows > rowsBefore.current && setPage(Math.floor(found2.length / CARDS_A_PAGE)), rowsBefore.current = rows;
  }, [rows]), /* @__PURE__ */ a4($, { children: [
    doubtful.length > 0 && /* @__PURE__ */ a4("div", { class: "pack-doubts", children: /* @__PURE__ */ a4(
      Toggle,
      {
        label: t2("packs.only-doubts", { cards: doubtful.length }),
        value: onlyDoubts,
        onChange: setOnlyDoubts
      }
    ) }),
    (cards.length >= FEWEST_TO_SEARCH || search) && /* @__PURE__ */ a4(
      "input",
      {
        type: "search",
        dir: "auto",
        "aria-label": t2("packs.search"),
        placeholder: t2("packs.search"),
        value: search,
        onInput: (event) => setSearch(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a4("p", { class: search ? "note" : "unseen", "aria-live": "polite", children: search && t2("packs.found", { cards: found2.length, skipped: 0 }) }),
    /* @__PURE__ */ a4("ol", { ref: list, class: "bare-list pack-cards", "aria-label": t2("packs.card-list"), children: shown2.map((entry, index) => /* @__PURE__ */ a4(Row, { draft, ...entry }, index)) }),
    pager
  ] });
}
function Row({ draft, row, number: number2, card, doubt }) {
  let { answer, choices } = fieldsOf(card), drop = () => {
    let edit = { row, card: null };
    draft.edit(edit), toast(t2("packs.dropped", { number: number2 }), () => draft.takeBack(edit));
  };
  return /* @__PURE__ */ a4("li", { children: [
    /* @__PURE__ */ a4("button", { type: "button", class: "pack-card", onClick: () => openCard(draft, row, card), children: [
      /* @__PURE__ */ a4("small", { children: number(number2) }),
      " ",
      /* @__PURE__ */ a4("span", { class: "asks", dir: "auto", children: card.question }),
      " ",
      /* @__PURE__ */ a4("span", { class: "answers", dir: "auto", children: [
        (choices.length > 0 ? choices : [{ text: answer, right: !0 }]).map(
          ({ text, right }, index) => text && (right ? /* @__PURE__ */ a4("b", { children: [
            choices.length > 0 && /* @__PURE__ */ a4(Icon, { name: "check" }),
            text,
            " "
          ] }, index) : /* @__PURE__ */ a4("span", { children: [
            text,
            " "
          ] }, index))
        ),
        choices.length === 0 && card.also.map((text) => /* @__PURE__ */ a4("span", { children: [
          text,
          " "
        ] }, text))
      ] }),
      doubt && /* @__PURE__ */ a4("span", { class: "doubt", children: [
        /* @__PURE__ */ a4(Icon, { name: "flag" }),
        doubt
      ] })
    ] }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "trash", label: t2("packs.drop", { number: number2 }), onPress: drop })
  ] });
}

// client/src/pages/packs/editor/reading.tsx
init_words();
init_button2();
init_fields2();
init_jsxRuntime();
var LONGEST_SAMPLE = 30, SKIPS_A_PAGE = 3;
function Notes({ draft }) {
  var _a3;
  let notes = (_a3 = draft.source.file) == null ? void 0 : _a3.preview.note_messages.filter(({ code }) => code !== "pack.note.doubts");
  return notes != null && notes.length ? /* @__PURE__ */ a4("ul", { class: "bare-list note", children: notes.map((note) => /* @__PURE__ */ a4("li", { children: worded(note) }, worded(note))) }) : null;
}
function ColumnChoices({ draft }) {
  let { file, name } = draft.source;
  if (!(file != null && file.preview.table)) return null;
  let { headings, samples, chosen: chosen2, ambiguous } = file.preview.table, { question, answer } = chosen2, choose = (columns) => openFile(new Blob([file.bytes]), name, columns), choices = headings.map((heading, index) => {
    var _a3;
    let sample = (heading || ((_a3 = samples[0]) == null ? void 0 : _a3[index]) || "").slice(0, LONGEST_SAMPLE);
    return [index, t2("packs.column", { column: index + 1, sample })];
  });
  return /* @__PURE__ */ a4("div", { class: "stack pack-columns", children: [
    ambiguous && !file.columnsChosen && /* @__PURE__ */ a4("p", { class: "warning", children: t2("packs.ambiguous") }),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("packs.questions-in"),
        value: question,
        choices,
        onChange: (column) => choose({ question: column, answer: column === answer ? question : answer })
      }
    ),
    /* @__PURE__ */ a4(
      Select,
      {
        label: t2("packs.answers-in"),
        value: answer,
        choices,
        onChange: (column) => choose({ answer: column, question: column === question ? answer : question })
      }
    ),
    draft.edits.value.length > 0 && /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.columns-start-again") })
  ] });
}
function SkippedLines({ draft }) {
  let { shown: shown2, pager } = usePages(draft.skipped.value, SKIPS_A_PAGE, t2("packs.skipped-lines"));
  return shown2.length === 0 ? null : /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("ul", { class: "bare-list skipped-lines", "aria-label": t2("packs.skipped-lines"), children: shown2.map(({ row, line, reason_message, question, answer }) => /* @__PURE__ */ a4("li", { children: [
      /* @__PURE__ */ a4("div", { children: [
        /* @__PURE__ */ a4("p", { class: "warning", children: t2("packs.skipped", { line, reason: reason_message }) }),
        /* @__PURE__ */ a4("p", { class: "note one-line", dir: "auto", children: question || answer })
      ] }),
      /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => openCard(draft, row, { ...BLANK, question, answer }), children: t2("packs.make-card") })
    ] }, row)) }),
    pager
  ] });
}

// client/src/pages/packs/editor/editor.tsx
init_jsxRuntime();
function Editor({ draft, verb, onChosen }) {
  var _a3;
  let cards = draft.listed.value.length, { file, shared } = draft.source, columnsFirst = (file == null ? void 0 : file.columnsChosen) || ((_a3 = file == null ? void 0 : file.preview.table) == null ? void 0 : _a3.ambiguous), [run2, saving] = useOnceAtATime();
  y2(() => openFirstCard(draft), []), y2(() => listen(["storage"], () => draft.load()), []), y2(() => listen(["beforeunload"], (leaving) => draft.atRisk.value && leaving.preventDefault()), []);
  let turn = () => {
    draft.edit("turn"), announce(t2("packs.turned"));
  }, save = () => (clearToast(), draft.save()), keep = async () => {
    await save(), closeDraft(), toast(t2("packs.saved"));
  }, choose = async () => {
    let pack = await save();
    setOpenDraftId(PAGE, null), await Promise.resolve(onChosen(pack)).finally(closeDraft);
  };
  return (
    // Nothing can be changed during a save, which would forget it.
    /* @__PURE__ */ a4("fieldset", { class: "pack-editor", disabled: saving, "aria-busy": saving, children: /* @__PURE__ */ a4("div", { class: "stack", children: [
      /* @__PURE__ */ a4("div", { class: "pack-name", children: [
        /* @__PURE__ */ a4(Button, { look: "quiet", icon: "back", label: t2("packs.back"), onPress: closeDraft }),
        /* @__PURE__ */ a4(
          "input",
          {
            "aria-label": t2("packs.name"),
            placeholder: t2("packs.pasted"),
            dir: "auto",
            maxLength: LONGEST_NAME2,
            value: draft.name.value,
            onInput: (event) => draft.rename(event.currentTarget.value)
          }
        )
      ] }),
      /* @__PURE__ */ a4("p", { class: "lead", "aria-live": "polite", children: file ? t2("packs.found", { cards, skipped: draft.skipped.value.length }) : t2("packs.cards", { cards }) }),
      draft.atRisk.value && /* @__PURE__ */ a4("p", { class: "warning", children: t2("packs.at-risk") }),
      shared && /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.shared-with-you") }),
      /* @__PURE__ */ a4(Notes, { draft }),
      columnsFirst && /* @__PURE__ */ a4(ColumnChoices, { draft }),
      /* @__PURE__ */ a4(SkippedLines, { draft }),
      /* @__PURE__ */ a4("div", { class: "pack-tools", children: [
        /* @__PURE__ */ a4(Button, { look: "quiet", icon: "plus", onPress: () => addCard(draft), children: t2("packs.add") }),
        /* @__PURE__ */ a4(Button, { look: "quiet", icon: "swap", disabled: cards === 0, onPress: turn, children: t2("packs.turn") })
      ] }),
      /* @__PURE__ */ a4(CardList, { draft }),
      (file == null ? void 0 : file.preview.table) && !columnsFirst && /* @__PURE__ */ a4(Fold, { title: t2("packs.other-columns"), children: /* @__PURE__ */ a4(ColumnChoices, { draft }) }),
      /* @__PURE__ */ a4("div", { class: "row even pack-verdict", children: [
        /* @__PURE__ */ a4(
          Button,
          {
            look: "quiet",
            icon: "undo",
            label: t2("ui.undo"),
            disabled: draft.edits.value.length === 0,
            onPress: () => draft.takeBack(draft.edits.value[draft.edits.value.length - 1])
          }
        ),
        /* @__PURE__ */ a4(Button, { disabled: cards === 0, onPress: () => run2(keep), children: shared ? t2("packs.keep-copy") : t2("packs.save") }),
        /* @__PURE__ */ a4(Button, { look: "primary", disabled: cards === 0, onPress: () => run2(choose), children: verb })
      ] })
    ] }) })
  );
}
function openFirstCard(draft) {
  draft.typing ? openCard(draft, draft.typing.row, draft.typing.card) : draft.rows.value.length === 0 && addCard(draft);
}

// client/src/pages/packs/library.tsx
init_hooks();
init_pack_names();
init_formats();
init_words();
init_storage();
init_button2();
init_fields2();
init_hooks2();
init_toast2();
init_storage2();
init_jsxRuntime();
function Library({ onChosen }) {
  return y2(() => {
    attempt(fetchKept);
  }, []), /* @__PURE__ */ a4("div", { class: "stack pack-library", children: [
    /* @__PURE__ */ a4("div", { class: "row even", children: [
      /* @__PURE__ */ a4(FilePicker, { label: t2("packs.file"), onPick: (file) => openFile(file, file.name) }),
      /* @__PURE__ */ a4(Button, { icon: "pencil", onPress: openBlank, children: t2("packs.write") })
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: t2("packs.how") }),
    /* @__PURE__ */ a4(Unsaved, {}),
    kept.value.length > 0 && /* @__PURE__ */ a4("ul", { class: "bare-list kept-packs", "aria-label": t2("packs.kept"), children: kept.value.map((pack) => /* @__PURE__ */ a4(Kept, { pack, onPress: () => onChosen(pack) }, pack.key)) }),
    /* @__PURE__ */ a4(Paste, {})
  ] });
}
function Kept({ pack, onPress }) {
  let { key, cards, saved, link } = pack, name = packName(pack);
  return /* @__PURE__ */ a4("li", { children: [
    /* @__PURE__ */ a4(Button, { class: "kept-pack", onPress, children: [
      /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: name }),
      isNewestOfItsName(pack, kept.value) && /* @__PURE__ */ a4("span", { class: "newest", children: t2("packs.newest") }),
      /* @__PURE__ */ a4("small", { children: t2("packs.detail", { cards, when: dateAndTime(saved), shared: !!link }) })
    ] }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "pencil", label: t2("packs.edit", { name }), onPress: () => reopen(key) }),
    /* @__PURE__ */ a4(Button, { look: "quiet", icon: "more", label: t2("packs.more", { name }), onPress: () => openPackMenu(pack) })
  ] });
}
function Unsaved() {
  let redraw = useRedraw(), drafts = Object.entries(unsavedWork()).sort(([, one], [, other]) => other.touched - one.touched), discard = (id, work) => {
    storeWork(id, null), redraw(), toast(t2("packs.discarded"), () => storeWork(id, work) && redraw());
  };
  return drafts.length === 0 ? null : /* @__PURE__ */ a4("ul", { class: "bare-list kept-packs", children: drafts.map(([id, work]) => /* @__PURE__ */ a4("li", { children: [
    /* @__PURE__ */ a4(Button, { class: "kept-pack unsaved", onPress: () => reopen(id), children: [
      /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: packName(work) }),
      /* @__PURE__ */ a4("small", { children: t2("packs.unsaved", { when: dateAndTime(work.touched) }) })
    ] }),
    /* @__PURE__ */ a4(
      Button,
      {
        look: "quiet",
        icon: "trash",
        label: t2("packs.discard", { name: packName(work) }),
        onPress: () => discard(id, work)
      }
    )
  ] }, id)) });
}
function Paste() {
  let [text, setText] = s2(() => stored("pasted-riddles", "", "sessionStorage")), id = j2(), type = (typed2) => {
    setText(typed2), store("pasted-riddles", typed2 || null, "sessionStorage");
  };
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "pack-field", children: [
      /* @__PURE__ */ a4("label", { for: id, children: t2("packs.paste") }),
      /* @__PURE__ */ a4(
        "textarea",
        {
          id,
          dir: "auto",
          rows: 4,
          placeholder: t2("packs.example"),
          value: text,
          onInput: (event) => type(event.currentTarget.value)
        }
      )
    ] }),
    /* @__PURE__ */ a4(Button, { look: "primary", disabled: !text.trim(), onPress: () => openFile(new Blob([text]), ""), children: t2("packs.read") })
  ] });
}

// client/src/pages/packs/chooser.tsx
init_jsxRuntime();
function PackChooser({ verb, onChosen, opening }) {
  let [loading, setLoading] = s2(!0);
  y2(() => {
    let left = openDraftId(PAGE);
    return attempt(opening ?? (() => left && reopen(left).finally(() => openDraft.peek() || closeDraft()))).then(
      () => setLoading(!1)
    ), takeDroppedFiles((file) => openFile(file, file.name));
  }, []);
  let choose = ({ key, name, cards }) => onChosen({ key, name, cards }), draft = openDraft.value;
  return draft ? /* @__PURE__ */ a4(Editor, { draft, verb, onChosen: choose }, draft.id) : loading ? null : /* @__PURE__ */ a4(Library, { onChosen: choose });
}

// client/src/pages/class/class-page.tsx
init_jsxRuntime();
var [FEWEST_ROWS, MOST_ROWS] = [7, 19], openClass = (game, options) => openTable(game, [
  { type: "configure", classroom: { names: "filtered" }, options: { mode: "party", ...options } }
]), withPack = (pack) => openClass("enigma", {
  hide_wrong: !0,
  play_on: !0,
  rows: Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, 2 * pack.cards)),
  riddles: { pack, in_order: !0 }
});
function ClassPage() {
  return useTitle(t2("home.class.title")), /* @__PURE__ */ a4(Frame, { children: /* @__PURE__ */ a4("main", { class: "packs-page page-column stack", tabIndex: -1, children: [
    /* @__PURE__ */ a4("h2", { children: t2("home.class.title") }),
    !openDraft.value && /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("p", { class: "note", children: t2("class.what") }),
      /* @__PURE__ */ a4("div", { class: "ready-made", children: [
        /* @__PURE__ */ a4(ReadyMade, { game: "enigma", name: t2("class.built-in"), options: { hide_wrong: !0 } }),
        /* @__PURE__ */ a4(ReadyMade, { game: "minotaur", name: t2("games.minotaur.name"), options: {} })
      ] }),
      /* @__PURE__ */ a4("h3", { children: t2("class.own-questions") })
    ] }),
    /* @__PURE__ */ a4(PackChooser, { verb: t2("class.open"), onChosen: withPack })
  ] }) });
}
var ReadyMade = ({ game, name, options }) => /* @__PURE__ */ a4(Button, { onPress: () => openClass(game, options), children: [
  /* @__PURE__ */ a4(Figure, { name: MASCOTS[game] }),
  name
] });

// client/src/pages/class/pairs-page.tsx
init_names();
init_words();
init_api();
init_new_table();
init_button2();
init_dialog2();
init_frame2();
init_hooks2();
init_notices2();

// client/src/pages/class/followed.ts
init_signals_module();
init_games();
init_connection();
init_toast2();
init_table();
var followed = /* @__PURE__ */ new Map();
function follow(code) {
  let known = followed.get(code);
  if (known) return known;
  let table = y3(null), connection = new Connection(`api/tables/${encodeURIComponent(code)}/socket?patches=all`, {
    onView: withScreens((view) => {
      table.value = new Table(withCreatureNames(view), connection, !1);
    }),
    onRefusal: toast,
    onHello: (edition) => import.meta.url.includes(edition) || location.reload()
  });
  return followed.set(code, { table, connection }), { table, connection };
}

// client/src/pages/class/pair-card.tsx
init_creature();
init_games();
init_words();
init_button2();
init_verdict();
init_notices2();
init_jsxRuntime();
function PairCard({ code, number: number2 }) {
  var _a3;
  let { table, connection } = follow(code), shown2 = connection.refusal.value ? null : table.value;
  return /* @__PURE__ */ a4("li", { class: "panel pair-card", "data-over": !!((_a3 = shown2 == null ? void 0 : shown2.view.play) != null && _a3.outcome) || void 0, children: [
    /* @__PURE__ */ a4("div", { class: "pair-title", children: [
      /* @__PURE__ */ a4("h3", { children: t2("class.pairs.table", { number: number2 }) }),
      /* @__PURE__ */ a4(LinkButton, { look: "quiet", icon: "eye", href: code, label: t2("class.pairs.watch", { number: number2 }) })
    ] }),
    shown2 ? /* @__PURE__ */ a4(Standing, { table: shown2 }) : /* @__PURE__ */ a4("p", { class: "note", children: connection.refusal.value || t2("connection.finding") })
  ] });
}
function Standing({ table }) {
  let { play: play2 } = table.view;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("ol", { class: "bare-list", children: table.lineup.map(({ id, name, creature, away, awaited }, place) => /* @__PURE__ */ a4("li", { class: awaited ? "awaited" : "", children: [
      /* @__PURE__ */ a4(Creature, { name: creature }),
      /* @__PURE__ */ a4("b", { class: "one-line", dir: "auto", children: name }),
      /* @__PURE__ */ a4("span", { class: "note", children: [
        play2 && screensOf(table).standing(table, place),
        awaited && t2("class.pairs.to-play"),
        away && t2("seats.away")
      ].filter(Boolean).join(" · ") })
    ] }, id)) }),
    /* @__PURE__ */ a4(Notices, { table }),
    (play2 == null ? void 0 : play2.outcome) && /* @__PURE__ */ a4("div", { class: "pair-title", children: [
      /* @__PURE__ */ a4("b", { children: verdictOf(table).headline }),
      /* @__PURE__ */ a4(Button, { look: "quiet", onPress: () => table.ask({ type: "rematch" }), children: t2("result.rematch") })
    ] })
  ] });
}

// client/src/pages/class/pairs-page.tsx
init_jsxRuntime();
function PairsPage() {
  let { table, connection } = follow(new URLSearchParams(location.search).get("table") || "-");
  useTitle(t2("class.pairs.title"));
  let shown2 = table.value, refusal = connection.refusal.value || shown2 && !shown2.view.hosting && t2("class.teacher-only");
  return refusal || !shown2 ? /* @__PURE__ */ a4(Frame, { children: /* @__PURE__ */ a4(Narrow, { children: /* @__PURE__ */ a4("p", { class: "lead", children: refusal || t2("connection.finding") }) }) }) : /* @__PURE__ */ a4(Frame, { children: /* @__PURE__ */ a4("main", { class: "pairs page-column stack", tabIndex: -1, children: [
    /* @__PURE__ */ a4(Heading2, { table: shown2 }),
    connection.trouble.value && /* @__PURE__ */ a4("p", { class: "warning", role: "alert", children: connection.trouble.value }),
    /* @__PURE__ */ a4(Notices, { table: shown2 }),
    /* @__PURE__ */ a4(Dealing, { table: shown2 }),
    /* @__PURE__ */ a4("ol", { class: "pair-cards bare-list", children: shown2.view.pairs.map(
      ({ code }, index) => code && /* @__PURE__ */ a4(PairCard, { code, number: index + 1 }, code)
    ) })
  ] }) });
}
function Heading2({ table }) {
  let { code, pairs } = table.view, verb = t2("class.pairs.call-back"), callBack = () => api(table.route("pairs/end"), {}).then(() => goTo(code));
  return /* @__PURE__ */ a4("div", { class: "row pairs-heading", children: [
    /* @__PURE__ */ a4("h2", { children: t2("class.pairs.title") }),
    /* @__PURE__ */ a4(LinkButton, { look: "quiet", icon: "back", href: code, children: t2("class.back") }),
    pairs.length > 0 && /* @__PURE__ */ a4(Button, { onPress: () => confirmFirst(verb, t2("class.pairs.call-back.warning"), callBack), children: verb })
  ] });
}
function Dealing({ table }) {
  let { seats, pairs } = table.view, paired = pairs.flatMap((pair) => pair.seats), pupils = seats.filter(({ id, free, yours }) => !free && !yours && !paired.includes(id)).length;
  return pairs.length > 0 && pupils === 0 ? null : /* @__PURE__ */ a4("section", { class: "panel stack pairs-dealing", children: [
    /* @__PURE__ */ a4("p", { class: "lead", "aria-live": "polite", children: t2("class.pairs.waiting", { pupils }) }),
    pairs.length === 0 && /* @__PURE__ */ a4("p", { class: "note", children: t2("class.pairs.how") }),
    /* @__PURE__ */ a4("div", { class: "row even", children: GAME_NAMES.map((game) => /* @__PURE__ */ a4(
      Button,
      {
        look: game === table.game ? "primary" : "plain",
        disabled: pupils === 0,
        onPress: () => api(table.route("pairs"), { game }),
        children: t2("result.play", { game: t2(`games.${game}.name`) })
      },
      game
    )) })
  ] });
}

// client/src/teacher.tsx
init_jsxRuntime();
start(() => location.pathname.endsWith("/pairs") ? /* @__PURE__ */ a4(PairsPage, {}) : /* @__PURE__ */ a4(ClassPage, {}));
