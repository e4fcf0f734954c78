package art

// A colour has its alpha multiplied in.
type colour struct{ r, g, b, a float32 }

func rgb(hex uint32) colour {
	return colour{float32(hex>>16) / 255, float32(hex>>8&255) / 255, float32(hex&255) / 255, 1}
}

func (c colour) times(k float64) colour {
	return colour{c.r * float32(k), c.g * float32(k), c.b * float32(k), c.a}
}

func (c colour) fade(alpha float64) colour {
	k := float32(alpha)
	return colour{c.r * k, c.g * k, c.b * k, c.a * k}
}

func (c colour) mix(other colour, share float64) colour {
	k := float32(share)
	return colour{c.r + (other.r-c.r)*k, c.g + (other.g-c.g)*k, c.b + (other.b-c.b)*k, c.a + (other.a-c.a)*k}
}

func (c colour) over(under colour) colour {
	k := 1 - c.a
	return colour{c.r + under.r*k, c.g + under.g*k, c.b + under.b*k, c.a + under.a*k}
}

// lit warms what is in the light and cools what is not.
func (c colour) lit(light float64) colour {
	k := float32(light)
	return colour{c.r * (k*1.06 - 0.06), c.g * k, c.b * (k*0.86 + 0.14), c.a}
}

func (c colour) store(pixel []byte) {
	limit := func(v, most float32) byte {
		if v < 0 {
			return 0
		}
		if v > most {
			v = most
		}
		return byte(v*255 + 0.5)
	}
	pixel[0], pixel[1], pixel[2], pixel[3] = limit(c.r, c.a), limit(c.g, c.a), limit(c.b, c.a), limit(c.a, 1)
}

// The palette. Only the teams and fire are saturated.
var (
	white   = rgb(0xffffff)
	ink     = rgb(0x14130f)
	steel   = rgb(0x6f7779)
	gunGrey = rgb(0x383c40)
	brass   = rgb(0xd0a84e)
	wood    = rgb(0x86603a)
	oldWood = rgb(0x93805f)
	leather = rgb(0x4e3826)
	webbing = rgb(0x7d7755)
	burlap  = rgb(0xb9a87c)
	rust    = rgb(0x82492c)
	soot    = rgb(0x27241f)
	stone   = rgb(0x94928a)
	brick   = rgb(0x9a604a)
	plaster = rgb(0xcfc5ab)
	skin    = rgb(0xe0b08a)
	linen   = rgb(0xf2eee0)
	danger  = rgb(0xc8402c)
	healing = rgb(0x2d9e5a)

	// By team: Amber is also the lighter of the two, for those who see no colour.
	uniforms = [2]colour{rgb(0xe39a2b), rgb(0x2f66c4)}
	helmets  = [2]colour{rgb(0xffc94d), rgb(0x4b8cf0)}
)
